import { writeFile } from "node:fs/promises";
import type { TestInfo } from "@playwright/test";
import { conversationListSchema } from "@/lib/conversation/view/schema";
import type { Visitor } from "./visitor";
import type { World } from "./world";

/** Attaches each world's seed and ledger, and the audit export of each of the visitor's chats. */
export async function attachEvidence(
  testInfo: TestInfo,
  worlds: World[],
  visitor: Visitor,
): Promise<void> {
  async function attach(name: string, read: () => Promise<unknown>): Promise<void> {
    // The test may have failed because the server is gone, which must not hide its own error.
    const json = await read().catch((error) => ({ unavailable: String(error) }));
    const body = JSON.stringify(json, null, 2);
    const path = testInfo.outputPath(`${name}.json`);
    await writeFile(path, body);
    testInfo.attachments.push({ name, path, contentType: "application/json" });
  }

  for (const { id, options, ledger } of worlds) {
    await attach(`seed-${id}`, async () => options);
    await attach(`ledger-${id}`, ledger);
  }
  const list = await visitor.json("/api/v1/conversations").catch(() => null);
  for (const { id } of conversationListSchema.safeParse(list).data?.conversations ?? []) {
    await attach(`audit-${id}`, () => visitor.json(`/api/v1/conversations/${id}/audit`));
  }
}
