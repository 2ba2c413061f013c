-- CreateTable
CREATE TABLE "Event" (
    "id" TEXT NOT NULL,
    "titleEn" TEXT NOT NULL,
    "titleEs" TEXT NOT NULL,
    "descriptionEn" TEXT NOT NULL,
    "descriptionEs" TEXT NOT NULL,
    "location" TEXT NOT NULL,
    "picture" TEXT NOT NULL,
    "cancelled" BOOLEAN NOT NULL,
    "zone" TEXT NOT NULL,
    "start" TEXT NOT NULL,
    "end" TEXT NOT NULL,
    "rule" TEXT NOT NULL,
    "lastDay" TEXT NOT NULL,
    "changes" JSONB NOT NULL,
    "plainDay" TEXT NOT NULL,
    "earliest" TIMESTAMPTZ(3) NOT NULL,
    "latest" TIMESTAMPTZ(3),
    "importKey" TEXT,
    "imported" JSONB,
    "sequence" INTEGER NOT NULL DEFAULT 0,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,
    "deletedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Event_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Event_importKey_key" ON "Event"("importKey");

-- CreateIndex
CREATE INDEX "Event_latest_idx" ON "Event"("latest");

-- CreateIndex
CREATE INDEX "Event_earliest_id_idx" ON "Event"("earliest", "id");
