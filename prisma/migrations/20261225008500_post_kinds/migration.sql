ALTER TYPE "PostKind" ADD VALUE 'memory';
ALTER TYPE "PostKind" ADD VALUE 'signature';

ALTER TABLE "Post" ADD COLUMN "mailbox" TEXT;
UPDATE "Post" SET "mailbox" = regexp_replace(lower(normalize("email", NFKC)), '^(.[^+@]*)\+[^@]*', '\1');
UPDATE "Post" SET "mailbox" = replace(split_part("mailbox", '@', 1), '.', '') || '@gmail.com'
    WHERE "mailbox" ~ '@g(oogle)?mail\.com$';
ALTER TABLE "Post" ALTER COLUMN "mailbox" SET NOT NULL;
CREATE INDEX "Post_mailbox_idx" ON "Post"("mailbox");
