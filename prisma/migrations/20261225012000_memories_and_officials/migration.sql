-- AlterEnum
ALTER TYPE "PicturePurpose" ADD VALUE 'post';

-- AlterTable
ALTER TABLE "Picture" ADD COLUMN     "postId" TEXT;

-- CreateTable
CREATE TABLE "Official" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "officeEn" TEXT NOT NULL,
    "officeEs" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "phone" TEXT NOT NULL,
    "formUrl" TEXT NOT NULL,

    CONSTRAINT "Official_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Picture_postId_key" ON "Picture"("postId");

-- AddForeignKey
ALTER TABLE "Picture" ADD CONSTRAINT "Picture_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post"("id") ON DELETE CASCADE ON UPDATE CASCADE;
