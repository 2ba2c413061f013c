CREATE TABLE "Question" (
    "id" TEXT NOT NULL,
    "questionEn" TEXT NOT NULL,
    "questionEs" TEXT NOT NULL,
    "askedOfEn" TEXT NOT NULL,
    "askedOfEs" TEXT NOT NULL,
    "askedOn" TEXT NOT NULL,
    "recordsRequest" BOOLEAN NOT NULL,
    "dueOn" TEXT NOT NULL,
    "appealBy" TEXT NOT NULL,
    "documents" TEXT[],
    "published" BOOLEAN NOT NULL,
    "version" INTEGER NOT NULL,
    "stale" "Language",
    "deletedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Question_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "QuestionStep" (
    "id" TEXT NOT NULL,
    "questionId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "bodyEn" TEXT NOT NULL,
    "bodyEs" TEXT NOT NULL,
    "documents" TEXT[],
    "entryWithheld" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL,
    "stale" "Language",
    "deletedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "QuestionStep_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "QuestionStep_questionId_idx" ON "QuestionStep"("questionId");

ALTER TABLE "QuestionStep" ADD CONSTRAINT "QuestionStep_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "Question"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE INDEX "Question_named_files" ON "Question" USING gin (named_files("Question".*)) WITH (fastupdate = off);
CREATE INDEX "QuestionStep_named_files" ON "QuestionStep" USING gin (named_files("QuestionStep".*)) WITH (fastupdate = off);
