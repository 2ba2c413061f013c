-- The words of a record, without accents or capitals, and those of its titles once more behind "^". PostgreSQL's own
-- parser and stemmers differ by version and locale, so this uses neither. Its cost keeps the planner on the indexes.
CREATE FUNCTION search_words(title_en text, title_es text, VARIADIC texts text[]) RETURNS tsvector
LANGUAGE sql IMMUTABLE PARALLEL SAFE COST 10000 AS $$
    SELECT array_to_tsvector(ARRAY(
        SELECT DISTINCT mark || word[1]
        FROM (VALUES
            ('^', title_en || ' ' || title_es),
            ('', array_to_string(ARRAY[title_en, title_es] || texts, ' '))
        ) AS part (mark, typed),
        regexp_matches(
            lower(regexp_replace(normalize(typed, NFKD), '[*\u00ad\u0300-\u036f\u200b-\u200f\u2060\ufeff]|<!---->', '', 'g')),
            '[0-9a-z\u00c0-\u1fff\u3040-\ud7ff]{1,64}',
            'g'
        ) AS word
    ))
$$;

CREATE INDEX "Text_search" ON "Text" USING gin (search_words('', '', "en", "es")) WITH (fastupdate = off);
CREATE INDEX "Closing_search" ON "Closing" USING gin (search_words('', '', "textEn", "textEs")) WITH (fastupdate = off);
CREATE INDEX "FamilyPage_search" ON "FamilyPage" USING gin (search_words("titleEn", "titleEs", "bodyEn", "bodyEs")) WITH (fastupdate = off);
CREATE INDEX "Question_search" ON "Question" USING gin (search_words("questionEn", "questionEs", "askedOfEn", "askedOfEs")) WITH (fastupdate = off);
CREATE INDEX "QuestionStep_search" ON "QuestionStep" USING gin (search_words('', '', "bodyEn", "bodyEs")) WITH (fastupdate = off);
CREATE INDEX "TimelineEntry_search" ON "TimelineEntry" USING gin (search_words("titleEn", "titleEs", "bodyEn", "bodyEs")) WITH (fastupdate = off);
CREATE INDEX "Update_search" ON "Update" USING gin (search_words("titleEn", "titleEs", "bodyEn", "bodyEs")) WITH (fastupdate = off);
CREATE INDEX "Event_search" ON "Event" USING gin (search_words("titleEn", "titleEs", "descriptionEn", "descriptionEs", "location", replace("changes"::text, '\n', ' '))) WITH (fastupdate = off);
CREATE INDEX "MediaLink_search" ON "MediaLink" USING gin (search_words("title", '', "description", "siteName")) WITH (fastupdate = off);
CREATE INDEX "Document_search" ON "Document" USING gin (search_words("titleEn", "titleEs", "transcriptEn", "transcriptEs", "source")) WITH (fastupdate = off);
