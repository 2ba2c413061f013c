import { z } from "zod";
import { PIECE_BYTES } from "@/lib/common/upload-pieces";
import { recoveryKeyField, storeFields, tidyStore } from "@/lib/features/operations/offsite/schema";
import { rowId, text } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";

export const UPLOAD_GIGABYTES = 2;

const asking = {
  /** A whole invitation link will do for its key. */
  code: text(2000, "accounts.claim.required").overwrite((typed) => /[?&]key=(\w+)/.exec(typed)?.[1] ?? typed),
  token: z.string().nullish(),
  /** Once it is done: an owner who needs a link to a new password. */
  owner: rowId().optional(),
};
export type Asking = z.output<z.ZodObject<typeof asking>>;

const fromStore = { ...storeFields, recoveryKey: recoveryKeyField };

export const storeRequest = z
  .object({
    ...fromStore,
    ...asking,
    /** The `madeAt` of an older copy. */
    copy: text(40).optional(),
    withoutDamagedFiles: z.boolean().optional(),
    /** Where two sites' copies differ, it is refused with `Rivals`. */
    askWhich: z.boolean().optional(),
  })
  .transform(tidyStore);
export type StoreRequest = z.output<typeof storeRequest>;

/** A plain zip file needs none. */
const keyIfAny = text(10_000)
  .refine(
    (typed) => !typed || recoveryKeyField.safeParse(typed).success,
    problem("offsite.invalid.recoveryKey"),
  )
  .transform((typed) => typed && recoveryKeyField.parse(typed));

const fileSize = z
  .number()
  .min(1, problem("recovery.refused.foreign"))
  .max(UPLOAD_GIGABYTES * 2 ** 30, problem("recovery.tooLarge", { limit: UPLOAD_GIGABYTES }));
const digits = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);

export const fileRequest = z.object({
  ...asking,
  recoveryKey: keyIfAny.optional(),
  size: digits.pipe(fileSize),
  /** The first piece comes without these two, and its answer gives them. */
  upload: z.string().max(64).optional(),
  place: digits.optional(),
  file: z.file().max(PIECE_BYTES),
});
export type FileRequest = z.output<typeof fileRequest>;

const chosenFile = z
  .custom<FileList | undefined>()
  .transform((files) => files?.[0])
  .pipe(z.file(problem("recovery.noFile")))
  .superRefine(({ size }, context) => {
    for (const { message } of fileSize.safeParse(size).error?.issues ?? []) context.addIssue(message);
  });

export const recoveryForm = z.discriminatedUnion("from", [
  z.object({ from: z.literal("store"), ...fromStore, code: asking.code }),
  z.object({ from: z.literal("file"), file: chosenFile, recoveryKey: keyIfAny, code: asking.code }),
]);
export type RecoveryForm = z.output<typeof recoveryForm>;

/** `share` runs from 0 to 1, at which the next call puts the site in place. An upload goes on with the piece at `place`. */
export interface Progress {
  done: false;
  share: number;
  upload?: string;
  place?: number;
}

export interface Recovered {
  done: true;
  madeAt: string;
  /** In the caller's language. */
  attention: { topic: string; text: string }[];
  owners: { id: string; username: string; email: string }[];
  /** For the `owner` who was named. */
  link?: string;
}

export interface Rivals {
  confirm: "site";
  sites: { copy: string; usedAt: string }[];
}

/** What a refusal of a copy adds to its answer. */
export interface Alternatives {
  confirm: "copy";
  copy: string;
  older: string[];
  /** Only pictures or documents are at fault. */
  withoutDamagedFiles: boolean;
}
