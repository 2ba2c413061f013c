-- CreateTable
CREATE TABLE "MediaLink" (
    "id" TEXT NOT NULL,
    "serial" SERIAL NOT NULL,
    "url" TEXT NOT NULL,
    "urlDigest" TEXT NOT NULL,
    "siteName" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "imageName" TEXT NOT NULL DEFAULT '',
    "imageWidth" INTEGER NOT NULL DEFAULT 0,
    "publishedAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deletedAt" TIMESTAMPTZ(3),

    CONSTRAINT "MediaLink_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "MediaLink_publishedAt_serial_idx" ON "MediaLink"("publishedAt", "serial");

-- CreateIndex
CREATE INDEX "MediaLink_urlDigest_idx" ON "MediaLink"("urlDigest");
