import { readdir, readFile, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import type { Logger } from "pino";
import { decodeText } from "@/lib/platform/decode-text";
import { type PageResult, type Passage, readPage } from "./page";
import { indexPassages, type PageQuery } from "./search";

/** The operator's pages, as they are on disk at the moment of asking. */
export type KnowledgeBase = { find(query: PageQuery): Promise<Passage | undefined> };

type PageFile = { name: string; size: number; savedAtMs: number };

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
    const text = decodePage(await readFile(join(directory, file.name)));
    if (text === undefined) return { kind: "invalid", problem: "it is not UTF-8 or UTF-16 text" };
    const savedOn = new Date(file.savedAtMs).toISOString().slice(0, 10);
    return readPage(text, { name: file.name, savedOn });
  } catch (error) {
    return { kind: "invalid", problem: String(error) };
  }
}

/** Windows-1252 is told by its lone accented letters. Other code pages cannot be told apart. */
function decodePage(bytes: Buffer): string | undefined {
  const text = decodeText(bytes);
  if (!text.includes("\ufffd")) return text;
  const isWestern = bytes.filter((byte) => byte > 0x7f).length < bytes.length / 8;
  const hasUtf8 = /[^\p{ASCII}\ufffd]/u.test(text);
  return isWestern && !hasUtf8 ? fromWindows1252(bytes) : undefined;
}

function fromWindows1252(bytes: Buffer): string {
  // Without `stream`, some Node 20 releases take a Latin-1 shortcut that loses € and curly quotes.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}
