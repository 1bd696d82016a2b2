-- AlterTable
ALTER TABLE "Organization" ADD COLUMN     "duffelAccount" JSONB;
