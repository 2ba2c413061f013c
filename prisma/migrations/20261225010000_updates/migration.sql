-- AlterTable
ALTER TABLE "Mail" ADD COLUMN     "circularId" TEXT,
ADD COLUMN     "countedAt" TIMESTAMPTZ(3),
ADD COLUMN     "unsubscribeUrl" TEXT NOT NULL DEFAULT '';

-- CreateTable
CREATE TABLE "Circular" (
    "id" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "queued" INTEGER NOT NULL DEFAULT 0,
    "sent" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Circular_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Update" (
    "id" TEXT NOT NULL,
    "serial" SERIAL NOT NULL,
    "day" TEXT NOT NULL,
    "titleEn" TEXT NOT NULL,
    "titleEs" TEXT NOT NULL,
    "bodyEn" TEXT NOT NULL,
    "bodyEs" TEXT NOT NULL,
    "published" BOOLEAN NOT NULL,
    "version" INTEGER NOT NULL,
    "stale" "Language",
    "savedAt" TIMESTAMPTZ(3) NOT NULL,
    "mailedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Update_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Subscriber" (
    "id" TEXT NOT NULL,
    "serial" SERIAL NOT NULL,
    "email" TEXT NOT NULL,
    "mailbox" TEXT NOT NULL,
    "language" "Language" NOT NULL,
    "askedLanguage" "Language" NOT NULL,
    "askedAt" TIMESTAMPTZ(3) NOT NULL,
    "confirmedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Subscriber_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Update_serial_key" ON "Update"("serial");

-- CreateIndex
CREATE INDEX "Update_published_day_serial_idx" ON "Update"("published", "day", "serial");

-- CreateIndex
CREATE UNIQUE INDEX "Subscriber_serial_key" ON "Subscriber"("serial");

-- CreateIndex
CREATE UNIQUE INDEX "Subscriber_mailbox_key" ON "Subscriber"("mailbox");

-- CreateIndex
CREATE INDEX "Subscriber_confirmedAt_idx" ON "Subscriber"("confirmedAt");

-- CreateIndex
CREATE INDEX "Mail_countedAt_idx" ON "Mail"("countedAt");

-- CreateIndex
CREATE INDEX "Mail_circularId_nextAttemptAt_idx" ON "Mail"("circularId", "nextAttemptAt");

-- AddForeignKey
ALTER TABLE "Mail" ADD CONSTRAINT "Mail_circularId_fkey" FOREIGN KEY ("circularId") REFERENCES "Circular"("id") ON DELETE CASCADE ON UPDATE CASCADE;
