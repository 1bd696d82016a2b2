import { notFound } from "next/navigation";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { InEnglish } from "@/components/i18n/in-english";
import { currentRuntime } from "@/lib/platform/runtime";

export default async function LabLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  // The mode is a setting of the running server, not of the build.
  await connection();
  if (!currentRuntime().sandbox) notFound();
  return <InEnglish>{children}</InEnglish>;
}
