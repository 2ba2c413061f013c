import { operation } from "@/lib/server/operation";
import { newCaptchaTask } from "@/lib/services/captcha";

export const GET = operation({ access: "anyone", run: newCaptchaTask });
