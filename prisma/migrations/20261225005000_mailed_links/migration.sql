-- CreateTable
CREATE TABLE "MailedLink" (
    "keyHash" TEXT NOT NULL,
    "purpose" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3),

    CONSTRAINT "MailedLink_pkey" PRIMARY KEY ("keyHash")
);

-- CreateIndex
CREATE INDEX "MailedLink_subject_idx" ON "MailedLink"("subject");

-- CreateIndex
CREATE INDEX "MailedLink_email_idx" ON "MailedLink"("email");
