import { api } from "@/components/ui/api";

/** Posts a form to an endpoint that asks for a captcha. */
export async function sendWithCaptcha<T = unknown>(path: string, values: object): Promise<T> {
  const { captchaToken } = await import("./captcha");
  return api<T>(path, { ...values, token: await captchaToken() });
}
