-- CreateEnum
CREATE TYPE "PicturePurpose" AS ENUM ('gallery', 'media');

-- AlterTable
ALTER TABLE "Picture" ADD COLUMN     "deletedAt" TIMESTAMPTZ(3),
ADD COLUMN     "purpose" "PicturePurpose" NOT NULL DEFAULT 'gallery';
