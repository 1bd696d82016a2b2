import { defineConfig } from "prisma/config";

export default defineConfig({
  schema: "prisma",
  // Prisma's schema engine wants an address even for the commands that never connect.
  datasource: { url: process.env.DATABASE_URL || "postgresql://127.0.0.1/holdfast" },
});
