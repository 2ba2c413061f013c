-- CreateTable
CREATE TABLE "Coming" (
    "id" TEXT NOT NULL,
    "serial" SERIAL NOT NULL,
    "occurrenceId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "language" "Language" NOT NULL,
    "email" TEXT,
    "mailbox" TEXT,
    "tapKey" TEXT,
    "askedAt" TIMESTAMPTZ(3),
    "confirmed" BOOLEAN NOT NULL DEFAULT false,
    "told" TEXT NOT NULL,
    "reminded" BOOLEAN NOT NULL DEFAULT false,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Coming_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Volunteer" (
    "id" TEXT NOT NULL,
    "serial" SERIAL NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "mailbox" TEXT NOT NULL,
    "phone" TEXT NOT NULL,
    "town" TEXT NOT NULL,
    "ways" TEXT[],
    "languages" TEXT[],
    "otherLanguages" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "language" "Language" NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Volunteer_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Coming_serial_key" ON "Coming"("serial");

-- CreateIndex
CREATE INDEX "Coming_occurrenceId_serial_idx" ON "Coming"("occurrenceId", "serial");

-- CreateIndex
CREATE INDEX "Coming_mailbox_idx" ON "Coming"("mailbox");

-- CreateIndex
CREATE INDEX "Coming_endsAt_idx" ON "Coming"("endsAt");

-- CreateIndex
CREATE UNIQUE INDEX "Coming_occurrenceId_mailbox_key" ON "Coming"("occurrenceId", "mailbox");

-- CreateIndex
CREATE UNIQUE INDEX "Coming_occurrenceId_tapKey_key" ON "Coming"("occurrenceId", "tapKey");

-- CreateIndex
CREATE UNIQUE INDEX "Volunteer_serial_key" ON "Volunteer"("serial");

-- CreateIndex
CREATE UNIQUE INDEX "Volunteer_fingerprint_key" ON "Volunteer"("fingerprint");

-- CreateIndex
CREATE INDEX "Volunteer_mailbox_idx" ON "Volunteer"("mailbox");
