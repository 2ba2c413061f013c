-- CreateTable
CREATE TABLE "FormerItem" (
    "id" TEXT NOT NULL,
    "mark" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "oldId" TEXT NOT NULL DEFAULT '',
    "rowId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL DEFAULT '',
    "brought" BOOLEAN NOT NULL,
    "values" JSONB,
    "problem" TEXT,
    "reported" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "FormerItem_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "FormerItem_mark_idx" ON "FormerItem"("mark");

-- CreateIndex
CREATE INDEX "FormerItem_oldId_idx" ON "FormerItem"("oldId");
