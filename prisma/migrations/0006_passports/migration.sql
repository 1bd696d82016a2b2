-- CreateTable
CREATE TABLE "Passport" (
    "conversationId" TEXT NOT NULL,
    "holder" TEXT NOT NULL,
    "number" TEXT NOT NULL,
    "country" TEXT NOT NULL,
    "expiresOn" TEXT NOT NULL,

    CONSTRAINT "Passport_pkey" PRIMARY KEY ("conversationId","holder")
);

-- AddForeignKey
ALTER TABLE "Passport" ADD CONSTRAINT "Passport_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;
