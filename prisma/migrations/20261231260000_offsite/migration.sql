CREATE TABLE "RecoveryKey" (
    "id" INTEGER NOT NULL,
    "recipient" TEXT NOT NULL,
    "namingKey" TEXT NOT NULL,
    "ending" TEXT NOT NULL,
    "saved" BOOLEAN NOT NULL,
    "madeAt" TIMESTAMPTZ(3) NOT NULL,
    "formerFolders" TEXT[],

    CONSTRAINT "RecoveryKey_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "OffsiteStore" (
    "id" INTEGER NOT NULL,
    "endpoint" TEXT NOT NULL,
    "bucket" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "region" TEXT NOT NULL,
    "sealed" TEXT NOT NULL,
    "connectedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "copiedAt" TIMESTAMPTZ(3),
    "failure" TEXT,
    "failedAt" TIMESTAMPTZ(3),
    "busyAt" TIMESTAMPTZ(3),
    "shared" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "OffsiteStore_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "OffsiteFile" (
    "version" TEXT NOT NULL,
    "checksum" TEXT NOT NULL,
    "etag" TEXT,

    CONSTRAINT "OffsiteFile_pkey" PRIMARY KEY ("version")
);
