import { z } from "zod";
import { emailAddress } from "@/lib/i18n/fields";

export const erasureRequest = z.object({ email: emailAddress() });
