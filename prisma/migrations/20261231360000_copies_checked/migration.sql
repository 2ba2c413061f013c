-- AlterTable
ALTER TABLE "OffsiteFile" ADD COLUMN "md5" TEXT;

-- AlterTable
ALTER TABLE "OffsiteStore" ADD COLUMN "rivalUsedAt" TIMESTAMPTZ(3);
