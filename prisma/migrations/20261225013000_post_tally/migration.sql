-- CreateTable
CREATE TABLE "PostTally" (
    "kind" "PostKind" NOT NULL,
    "language" "Language" NOT NULL,
    "status" "ReviewStatus" NOT NULL,
    "folded" BOOLEAN NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "PostTally_pkey" PRIMARY KEY ("kind","language","status","folded")
);

CREATE FUNCTION tally_posts() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        DELETE FROM "PostTally";
    END IF;
    IF TG_OP IN ('UPDATE', 'DELETE') THEN
        IF NOT EXISTS (SELECT FROM removed) THEN
            RETURN NULL;
        END IF;
    END IF;
    -- Two writers that took the tally's rows in different orders would wait for each other forever.
    PERFORM pg_advisory_xact_lock(hashtext('post tally'));
    IF TG_OP IN ('UPDATE', 'DELETE') THEN
        UPDATE "PostTally" AS tally SET count = tally.count - gone.count
        FROM (SELECT kind, language, status, folded IS NOT NULL AS folded, count(*) FROM removed GROUP BY 1, 2, 3, 4) AS gone
        WHERE (tally.kind, tally.language, tally.status, tally.folded) = (gone.kind, gone.language, gone.status, gone.folded);
    END IF;
    IF TG_OP IN ('INSERT', 'UPDATE') THEN
        INSERT INTO "PostTally"
        SELECT kind, language, status, folded IS NOT NULL, count(*) FROM added GROUP BY 1, 2, 3, 4
        ON CONFLICT (kind, language, status, folded) DO UPDATE SET count = "PostTally".count + excluded.count;
    END IF;
    RETURN NULL;
END $$;

-- Triggers fire in the order of their names, so this tally is always locked before the signatures'.
CREATE TRIGGER post_tally_insert AFTER INSERT ON "Post" REFERENCING NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION tally_posts();
CREATE TRIGGER post_tally_update AFTER UPDATE ON "Post" REFERENCING OLD TABLE AS removed NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION tally_posts();
CREATE TRIGGER post_tally_delete AFTER DELETE ON "Post" REFERENCING OLD TABLE AS removed
    FOR EACH STATEMENT EXECUTE FUNCTION tally_posts();
CREATE TRIGGER post_tally_truncate AFTER TRUNCATE ON "Post"
    FOR EACH STATEMENT EXECUTE FUNCTION tally_posts();

INSERT INTO "PostTally"
SELECT kind, language, status, folded IS NOT NULL, count(*) FROM "Post" GROUP BY 1, 2, 3, 4;

-- The desk's search. Where the server lacks this extension, or forbids it, a search reads every post instead.
-- The index is partial only so that Prisma, whose schema cannot say "if possible", leaves it alone.
DO $$
BEGIN
    CREATE EXTENSION IF NOT EXISTS pg_trgm;
    CREATE INDEX "Post_words_search" ON "Post" USING gin (words gin_trgm_ops) WHERE words IS NOT NULL;
EXCEPTION WHEN feature_not_supported OR undefined_file OR insufficient_privilege OR undefined_object THEN
    NULL;
END $$;
