CREATE TYPE "PostKind" AS ENUM ('support');
CREATE TYPE "FoldReason" AS ENUM ('words', 'links', 'repeat');

ALTER TABLE "SupportMessage" RENAME TO "Post";
ALTER TABLE "Post" RENAME CONSTRAINT "SupportMessage_pkey" TO "Post_pkey";
ALTER INDEX "SupportMessage_serial_key" RENAME TO "Post_serial_key";
ALTER SEQUENCE "SupportMessage_serial_seq" RENAME TO "Post_serial_seq";
DROP INDEX "SupportMessage_status_serial_idx";

ALTER TABLE "Post"
    ADD COLUMN "kind" "PostKind" NOT NULL DEFAULT 'support',
    ADD COLUMN "words" TEXT NOT NULL DEFAULT '',
    ADD COLUMN "fingerprint" TEXT NOT NULL DEFAULT '',
    ADD COLUMN "folded" "FoldReason",
    ADD COLUMN "foldedAnyway" "FoldReason",
    ADD COLUMN "revision" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "decision" INTEGER,
    ADD COLUMN "statusBefore" "ReviewStatus",
    ADD COLUMN "noticeDueAt" TIMESTAMPTZ(3),
    ADD COLUMN "notified" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Post"
    ALTER COLUMN "kind" DROP DEFAULT,
    ALTER COLUMN "words" DROP DEFAULT,
    ALTER COLUMN "fingerprint" DROP DEFAULT,
    ALTER COLUMN "revision" DROP DEFAULT;

UPDATE "Post" SET "words" = regexp_replace(
    lower(regexp_replace(normalize(concat_ws(' ', '', "firstName", "lastName", "message", ''), NFKD), '[\u0300-\u036f]', '', 'g')),
    '[^[:alnum:]]+', ' ', 'g');

CREATE INDEX "Post_kind_status_serial_idx" ON "Post"("kind", "status", "serial");
CREATE INDEX "Post_status_folded_serial_idx" ON "Post"("status", "folded", "serial");
CREATE INDEX "Post_fingerprint_idx" ON "Post"("fingerprint");
CREATE INDEX "Post_revision_idx" ON "Post"("revision");
CREATE INDEX "Post_decision_idx" ON "Post"("decision");
CREATE INDEX "Post_notified_noticeDueAt_idx" ON "Post"("notified", "noticeDueAt");

CREATE TABLE "Desk" (
    "id" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "wordList" TEXT,
    "digestAt" TIMESTAMPTZ(3),
    "digestSerial" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Desk_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Decision" (
    "id" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "status" "ReviewStatus" NOT NULL,
    "count" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "Mail" ADD COLUMN "about" TEXT;
CREATE INDEX "Mail_about_idx" ON "Mail"("about");
