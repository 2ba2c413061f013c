-- AlterTable
ALTER TABLE "Event" ADD COLUMN "pinned" BOOLEAN NOT NULL DEFAULT false;
