-- CreateTable
CREATE TABLE "Petition" (
    "id" INTEGER NOT NULL,
    "goal" INTEGER,
    "paperCount" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Petition_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Wording" (
    "id" TEXT NOT NULL,
    "en" TEXT NOT NULL,
    "es" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Wording_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "UnconfirmedSignature" (
    "id" TEXT NOT NULL,
    "firstName" TEXT NOT NULL,
    "lastName" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "mailbox" TEXT NOT NULL,
    "city" TEXT NOT NULL,
    "zip" TEXT NOT NULL,
    "showName" BOOLEAN NOT NULL,
    "language" "Language" NOT NULL,
    "wordingId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "UnconfirmedSignature_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Signature" (
    "id" TEXT NOT NULL,
    "serial" SERIAL NOT NULL,
    "firstName" TEXT NOT NULL,
    "lastName" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "mailbox" TEXT NOT NULL,
    "city" TEXT NOT NULL,
    "town" TEXT NOT NULL,
    "zip" TEXT NOT NULL,
    "showName" BOOLEAN NOT NULL,
    "language" "Language" NOT NULL,
    "wordingId" TEXT NOT NULL,
    "words" TEXT NOT NULL,
    "postId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "confirmedAt" TIMESTAMPTZ(3),
    "voided" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Signature_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignatureTally" (
    "id" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "SignatureTally_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "UnconfirmedSignature_mailbox_idx" ON "UnconfirmedSignature"("mailbox");

-- CreateIndex
CREATE INDEX "UnconfirmedSignature_createdAt_idx" ON "UnconfirmedSignature"("createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Signature_serial_key" ON "Signature"("serial");

-- CreateIndex
CREATE UNIQUE INDEX "Signature_mailbox_key" ON "Signature"("mailbox");

-- CreateIndex
CREATE UNIQUE INDEX "Signature_postId_key" ON "Signature"("postId");

-- CreateIndex
CREATE INDEX "Signature_showName_voided_confirmedAt_idx" ON "Signature"("showName", "voided", "confirmedAt");

-- AddForeignKey
ALTER TABLE "UnconfirmedSignature" ADD CONSTRAINT "UnconfirmedSignature_wordingId_fkey" FOREIGN KEY ("wordingId") REFERENCES "Wording"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Signature" ADD CONSTRAINT "Signature_wordingId_fkey" FOREIGN KEY ("wordingId") REFERENCES "Wording"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Once for each statement, so that voiding thousands writes the tally once.
CREATE FUNCTION tally_signatures() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    change integer := 0;
BEGIN
    IF TG_OP IN ('INSERT', 'UPDATE') THEN
        change := (SELECT count(*) FROM added WHERE "confirmedAt" IS NOT NULL AND NOT voided);
    END IF;
    IF TG_OP IN ('UPDATE', 'DELETE') THEN
        change := change - (SELECT count(*) FROM removed WHERE "confirmedAt" IS NOT NULL AND NOT voided);
    END IF;
    IF TG_OP = 'TRUNCATE' THEN
        DELETE FROM "SignatureTally";
    ELSIF change <> 0 THEN
        INSERT INTO "SignatureTally" VALUES (1, change)
        ON CONFLICT (id) DO UPDATE SET count = "SignatureTally".count + change;
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER tally_insert AFTER INSERT ON "Signature" REFERENCING NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION tally_signatures();
CREATE TRIGGER tally_update AFTER UPDATE ON "Signature" REFERENCING OLD TABLE AS removed NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION tally_signatures();
CREATE TRIGGER tally_delete AFTER DELETE ON "Signature" REFERENCING OLD TABLE AS removed
    FOR EACH STATEMENT EXECUTE FUNCTION tally_signatures();
CREATE TRIGGER tally_truncate AFTER TRUNCATE ON "Signature"
    FOR EACH STATEMENT EXECUTE FUNCTION tally_signatures();

-- A signature in the moderation queue counts exactly while its post is approved, and takes the post with it.
CREATE FUNCTION follow_review() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE "Signature" SET "confirmedAt" = CASE WHEN post.status = 'A' THEN date_trunc('milliseconds', now()) END
    FROM changed AS post
    WHERE "postId" = post.id AND (post.status = 'A') = ("confirmedAt" IS NULL);
    RETURN NULL;
END $$;

CREATE TRIGGER signature_review AFTER UPDATE ON "Post" REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION follow_review();

CREATE FUNCTION delete_signature_posts() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM "Post" WHERE id IN (SELECT "postId" FROM removed);
    RETURN NULL;
END $$;

CREATE TRIGGER signature_posts AFTER DELETE ON "Signature" REFERENCING OLD TABLE AS removed
    FOR EACH STATEMENT EXECUTE FUNCTION delete_signature_posts();
