import { z } from "zod";
import type { Role } from "@/lib/common/roles";
import { emailAddress, rowId, text } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";

const LONGEST = 255;
const SHORTEST = 10;

/** Never trimmed: a space may be part of it. */
const password = z
  .string({ error: ({ input }) => (input === undefined ? problem("accounts.passwordRequired") : undefined) })
  .min(1, { error: problem("accounts.passwordRequired"), abort: true })
  .max(LONGEST, problem("validation.tooLong", { limit: LONGEST }));

const username = text(LONGEST, "accounts.usernameRequired");

export const loginForm = z.object({ username, password });
export type Login = z.output<typeof loginForm>;

const invitationId = z.union([rowId(), z.number().transform(String)]);

export const invitationLink = z.object({
  id: invitationId,
  key: z.string().min(1).max(LONGEST),
  email: text(LONGEST).toLowerCase().default(""),
});
export type InvitationLink = z.output<typeof invitationLink>;

const newAccount = z.object({
  email: emailAddress(),
  username: username.min(SHORTEST, problem("accounts.usernameShort", { limit: SHORTEST })),
  password: password.min(SHORTEST, problem("accounts.passwordShort", { limit: SHORTEST })),
});

export const accountCreation = invitationLink.extend(newAccount.shape);
export type AccountCreation = z.output<typeof accountCreation>;

export const accountForm = newAccount
  .extend({ confirmPassword: z.string() })
  .refine(({ password, confirmPassword }) => password === confirmPassword, {
    path: ["confirmPassword"],
    error: problem("accounts.passwordsDiffer"),
    when: () => true,
  });

/** The answer of `is_logged_in`. */
export type SignInStatus =
  { success: true; userId: string; isAdmin: boolean; role: Role } | { success: false; isAdmin: false };
