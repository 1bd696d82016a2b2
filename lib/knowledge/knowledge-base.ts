import { readdir, readFile, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import type { Logger } from "pino";
import { decodeText, NOT_TEXT } from "@/lib/platform/decode-text";
import { type PageResult, type Passage, readPage } from "./page";
import { indexPassages, type PageQuery } from "./search";

/** The operator's pages, as they are on disk at the moment of asking. */
export type KnowledgeBase = { find(query: PageQuery): Promise<Passage | undefined> };

type PageFile = { name: string; size: number; savedAtMs: number };

export const DEFAULT_PAGES_FOLDER = "knowledge";

const PAGE_NAME = /\.(md|markdown|txt)$/i;
/** Hidden files, and those that editors keep beside an open one. */
const PRIVATE_NAME = /(^|\/)(\.|~\$)/;
const MAX_PAGE_BYTES = 1_000_000;

export function openKnowledgeBase(directory: string, log: Pick<Logger, "warn">): KnowledgeBase {
  let indexed: { listing: string; search: Promise<ReturnType<typeof indexPassages>> } | undefined;

  async function passagesOf(files: PageFile[]): Promise<Passage[]> {
    const passages: Passage[][] = [];
    for (const file of files) {
      const page = await loadPage(directory, file);
      if (page.kind === "ok") passages.push(page.passages);
      else log.warn(`The page ${join(directory, file.name)} is left out: ${page.problem}`);
    }
    return passages.flat();
  }

  return {
    async find(query) {
      const files = await listPages(directory).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== "ENOENT") log.warn(`No page can be read: ${error.message}`);
        return [];
      });
      if (files.length === 0) return undefined;
      const listing = JSON.stringify(files);
      if (indexed?.listing !== listing) {
        indexed = { listing, search: passagesOf(files).then(indexPassages) };
      }
      return (await indexed.search)(query);
    },
  };
}

/** Each page's name, and why it is left out if it is. */
export async function checkPages(directory: string): Promise<{ name: string; problem?: string }[]> {
  const pages = [];
  for (const file of await listPages(directory)) {
    const page = await loadPage(directory, file);
    pages.push({ name: file.name, problem: page.kind === "ok" ? undefined : page.problem });
  }
  return pages;
}

async function listPages(directory: string): Promise<PageFile[]> {
  const names = (await readdir(directory, { recursive: true }))
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => PAGE_NAME.test(name) && !PRIVATE_NAME.test(name))
    .sort();
  const files = await Promise.all(
    names.map(async (name) => {
      // An editor may replace a file between the listing and this look at it.
      const found = await stat(join(directory, name)).catch(() => undefined);
      return found?.isFile() ? [{ name, size: found.size, savedAtMs: found.mtimeMs }] : [];
    }),
  );
  return files.flat();
}

async function loadPage(directory: string, file: PageFile): Promise<PageResult> {
  if (file.size > MAX_PAGE_BYTES) return { kind: "invalid", problem: "it is larger than 1 MB" };
  try {
    const text = decodeText(await readFile(join(directory, file.name)));
    if (text === null) return { kind: "invalid", problem: NOT_TEXT };
    const savedOn = new Date(file.savedAtMs).toISOString().slice(0, 10);
    return readPage(text, { name: file.name, savedOn });
  } catch (error) {
    return { kind: "invalid", problem: String(error) };
  }
}
