-- AlterTable
ALTER TABLE "Case" ADD COLUMN     "settledAt" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "Restoration" (
    "organizationId" TEXT NOT NULL,
    "backedUpAt" TIMESTAMPTZ(3) NOT NULL,
    "firstSoughtAt" TIMESTAMPTZ(3),
    "dueAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Restoration_pkey" PRIMARY KEY ("organizationId")
);

-- AddForeignKey
ALTER TABLE "Restoration" ADD CONSTRAINT "Restoration_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;
