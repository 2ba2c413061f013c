import { z } from "zod";
import type { Lang } from "@/lib/common/language";
import { emailAddress, personName, rowId, text } from "@/lib/i18n/fields";

export const contactForm = z.object({
  firstName: personName("contact.form.firstNameRequired"),
  lastName: personName("contact.form.lastNameRequired"),
  email: emailAddress("contact.form.emailRequired"),
  subject: text(100, "contact.form.subjectRequired"),
  message: text(5000, "validation.messageRequired"),
});
export type ContactSubmission = z.output<typeof contactForm>;

export interface InboxMessage extends ContactSubmission {
  id: string;
  language: Lang;
  read: boolean;
  createdAt: Date;
}

export const inboxChange = z.object({ id: rowId(), action: z.enum(["read", "unread", "delete"]) });
