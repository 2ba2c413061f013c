-- CreateTable
CREATE TABLE "Recovery" (
    "id" INTEGER NOT NULL,
    "touchedAt" TIMESTAMPTZ(3) NOT NULL,
    "passes" TEXT[],
    "proof" TEXT,
    "outcome" JSONB,

    CONSTRAINT "Recovery_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RecoveryPiece" (
    "name" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "RecoveryPiece_pkey" PRIMARY KEY ("name","place")
);
