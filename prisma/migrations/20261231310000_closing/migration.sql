CREATE TYPE "CampaignOutcome" AS ENUM ('won', 'ended');

CREATE TABLE "Closing" (
    "id" TEXT NOT NULL,
    "outcome" "CampaignOutcome" NOT NULL,
    "textEn" TEXT NOT NULL,
    "textEs" TEXT NOT NULL,
    "closedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Closing_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "Collected" ADD COLUMN "late" BOOLEAN NOT NULL DEFAULT false;

-- Nothing says when these were switched off, so on a published site links to any of them may have been shared.
INSERT INTO "Setting" ("key", "value")
SELECT 'ONCE_PUBLIC', "value" FROM "Setting"
WHERE "key" = 'SECTIONS_OFF' AND "value" <> ''
  AND EXISTS (SELECT FROM "Setting" WHERE "key" = 'PUBLISHED' AND "value" = 'true');
