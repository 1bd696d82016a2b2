import { lexer, type Token } from "marked";
import { parseDocument } from "yaml";
import { z } from "zod";
import { type Day, daySchema } from "@/lib/travel/time";

/** A part of a page that is quoted whole, so that no rule is cut off from its exceptions. */
export type Passage = {
  /** The page's title, then each heading above the passage. */
  headings: string[];
  keywords: string[];
  /** As the operator wrote it. */
  text: string;
  source: string;
  updatedOn: Day;
  /** Its section was too long to quote whole. */
  isExcerpt: boolean;
};

export type PageResult = { kind: "ok"; passages: Passage[] } | { kind: "invalid"; problem: string };

const MAX_PASSAGE_LENGTH = 2000;
const FRONT_MATTER = /^\s*---[ \t]*\n(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/s;
const COMMENT = /<!--.*?(?:-->|$)/gs;

const words = z.string().trim().optional();
const day = words
  .transform((text) => text?.slice(0, 10) || undefined)
  .refine((text) => !text || daySchema.safeParse(text).success, "must be a date like 2027-03-10");
const frontMatterSchema = z.object({
  title: words,
  source: words,
  updated: day,
  date: day,
  keywords: z
    .union([z.array(z.string()), z.string().transform((list) => list.split(/[,，、]/))])
    .default([]),
});

/** Without front matter, the file's own name and date stand in. */
export function readPage(saved: string, file: { name: string; savedOn: Day }): PageResult {
  const text = saved.replace(/\r\n?/g, "\n");
  const [head = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  const matter = frontMatterSchema.safeParse(fieldsOf(yaml));
  if (!matter.success) {
    const causes = matter.error.issues.map(({ path, message }) => `${path.join(".")} ${message}`);
    return { kind: "invalid", problem: causes.join("; ") };
  }
  const { title, source, updated, date, keywords } = matter.data;
  const blocks = lexer(text.slice(head.length).replace(COMMENT, ""));
  const hasOwnTitle = blocks.some((block) => block.type === "heading" && block.depth === 1);
  const pageTitle = title || (hasOwnTitle ? undefined : titleFromName(file.name));
  const passages = sectionsOf(blocks).flatMap(({ headings, body }) => {
    const parts = partsOf(body);
    const trail = [...new Set(pageTitle ? [pageTitle, ...headings] : headings)];
    return parts.map((part) => ({
      headings: trail.length > 0 ? trail : [titleFromName(file.name)],
      keywords,
      text: part,
      source: source || file.name,
      updatedOn: updated ?? date ?? file.savedOn,
      isExcerpt: parts.length > 1,
    }));
  });
  return { kind: "ok", passages };
}

/** People write `title: Visas: Japan`, which is not YAML, so such a block is read by the line. */
function fieldsOf(yaml: string): Record<string, unknown> {
  const document = parseDocument(yaml, { schema: "failsafe" });
  const fields: [string, unknown][] =
    document.errors.length === 0
      ? Object.entries(document.toJS() ?? {})
      : [...yaml.matchAll(/^(\w+):(.*)$/gm)].map(([, name = "", value]) => [name, value]);
  return Object.fromEntries(fields.map(([name, value]) => [name.toLowerCase(), value]));
}

function titleFromName(name: string): string {
  return name.replace(/^.*\/|\.\w+$/g, "").replace(/[-_]+/g, " ");
}

function sectionsOf(blocks: Token[]): { headings: string[]; body: string[] }[] {
  const sections: { headings: string[]; body: string[] }[] = [{ headings: [], body: [] }];
  let above: { depth: number; text: string }[] = [];
  for (const block of blocks) {
    if (block.type !== "heading") {
      sections.at(-1)?.body.push(block.raw);
      continue;
    }
    above = [
      ...above.filter(({ depth }) => depth < block.depth),
      { depth: block.depth, text: block.text },
    ];
    sections.push({ headings: above.map(({ text }) => text), body: [] });
  }
  return sections;
}

/** Breaks only between blocks: a paragraph, list or table stays whole. */
function partsOf(blocks: string[]): string[] {
  const parts: string[] = [];
  let part = "";
  for (const block of blocks) {
    if (part.length + block.length > MAX_PASSAGE_LENGTH) {
      parts.push(part);
      part = "";
    }
    part += block;
  }
  return [...parts, part].map((text) => text.trim()).filter(Boolean);
}
