import { mkdir, mkdtemp, rm, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openKnowledgeBase } from "./knowledge-base";

// Every rule on these pages is made up for the test.
const BEREAVEMENT = `---
title: Bereavement discount
source: Test handbook, section 4
updated: 2027-01-15
---
If a close relative has died, ask for the discount **before** you pay.
It cannot be claimed later. You may pay by Visa.
`;
const PAGES = {
  "bereavement.md": BEREAVEMENT,
  "entry/japan.md": "# Visas for Japan\n\nAsk the consulate of Japan about a visa.",
  "pets.md":
    "---\nkeywords: dog, cat\n---\n# Pets\n\nThe desk arranges carriers.\n\n## Quarantine\n\nAllow a month.",
  "changes.md": "# Flight changes\n\nThe desk quotes each change.",
  "es/vacunas.md": "# Vacunación\n\nLa clínica de la empresa revisa las vacunas antes del viaje.",
  "es/seguro.md": "# Insurance\n\nEl seguro de la empresa se pide en la oficina.",
  "insurance.md": "# Insurance\n\nThe office holds the certificate for all of us.",
  "zh/护照.md": "# 护照遗失\n\n护照遗失后，请先联系服务台。",
  "zh/簽證.md": "# 泰國簽證\n\n請向領事館查詢簽證。",
};

async function shelfOf(pages) {
  const directory = await mkdtemp(join(tmpdir(), "holdfast-pages-"));
  onTestFinished(() => rm(directory, { recursive: true, force: true }));
  const save = async (name, content) => {
    await mkdir(dirname(join(directory, name)), { recursive: true });
    await writeFile(join(directory, name), content);
  };
  for (const [name, content] of Object.entries(pages)) await save(name, content);
  const warnings = [];
  const knowledgeBase = openKnowledgeBase(directory, { warn: (line) => warnings.push(line) });
  const find = (question, language = "en", destination = undefined) =>
    knowledgeBase.find({ question, language, destination });
  return { directory, save, find, warnings };
}

describe("finding a passage", () => {
  test.each([
    ["my uncle died, can I pay now and claim a discount later?", "en", "Bereavement discount"],
    ["do you offer bereavement fares?", "en", "Bereavement discount"],
    ["does my son need a visa for Japan?", "en", "Visas for Japan"],
    ["does my son need a visa?", "en", "Visas for Japan"],
    ["Can I bring my DOG on the flight?", "en", "Pets"],
    ["how long is pet quarantine", "en", "Quarantine"],
    ["que vacunas necesito", "es", "Vacunación"],
    ["¿Hace falta vacunacion?", "es", "Vacunación"],
    ["护照遗失了怎么办", "zh-Hans", "护照遗失"],
    ["護照遺失了怎麼辦？", "zh-Hant", "护照遗失"],
    ["去泰国需要签证吗", "zh-Hans", "泰國簽證"],
  ])("“%s” is answered from its page", async (question, language, heading) => {
    const { find } = await shelfOf(PAGES);
    expect((await find(question, language))?.headings.at(-1)).toBe(heading);
  });

  test.each([
    ["do I need a visa for Brazil?", "en"],
    ["do I need a visa for Rio?", "en"],
    ["is there a student discount?", "en"],
    ["can I bring my skis on the flight?", "en"],
    ["should I tip in Japan?", "en"],
    ["can I travel to Japan?", "en"],
    ["what about it?", "en"],
    ["", "en"],
    ["¿la empresa paga la propina del taxi?", "es"],
    ["去巴西需要签证吗", "zh-Hans"],
  ])("“%s” matches only weakly, so not at all", async (question, language) => {
    const { find } = await shelfOf(PAGES);
    expect(await find(question, language)).toBeUndefined();
  });

  test("a page about one country does not answer for a trip to another", async () => {
    const { find } = await shelfOf(PAGES);
    expect(await find("do I need a visa?", "en", "BR")).toBeUndefined();
    expect(await find("do I need a visa?", "en", "JP")).toBeDefined();
  });

  test("a page in the traveler's language comes before its translation", async () => {
    const { find } = await shelfOf(PAGES);
    expect((await find("insurance?", "en")).source).toBe("insurance.md");
    expect((await find("insurance?", "es")).source).toBe("es/seguro.md");
  });
});

describe("reading pages", () => {
  const crlf = BEREAVEMENT.replaceAll("\n", "\r\n");
  test.each([
    ["UTF-8", Buffer.from(BEREAVEMENT)],
    ["UTF-8 with a BOM and CRLF", Buffer.from(`\ufeff${crlf}`)],
    ["UTF-16 LE", Buffer.from(`\ufeff${crlf}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\ufeff${crlf}`, "utf16le").swap16()],
  ])("a page saved as %s is quoted word for word, with source and date", async (_, bytes) => {
    const { find } = await shelfOf({ "page.MD": bytes });
    expect(await find("bereavement discount")).toMatchObject({
      text: BEREAVEMENT.split("---\n")[2].trim(),
      source: "Test handbook, section 4",
      updatedOn: "2027-01-15",
      isExcerpt: false,
    });
  });

  test("a page saved as Windows-1252 is left out by name, not guessed at", async () => {
    const bytes = Buffer.from(
      "# Propinas\nLa guía del viajero fija un máximo de 5 \x80.",
      "latin1",
    );
    const { find, warnings } = await shelfOf({ "a.md": bytes });
    expect(await find("propinas", "es")).toBeUndefined();
    expect(warnings).toEqual([expect.stringMatching(/a\.md is left out: .*Save it as UTF-8/)]);
  });

  test("without front matter or a heading, the file's name and date stand in", async () => {
    const { find, directory } = await shelfOf({ "lost-luggage.md": "Call the desk." });
    await utimes(join(directory, "lost-luggage.md"), new Date(), new Date("2026-11-02T12:00Z"));
    expect(await find("my luggage is lost")).toMatchObject({
      headings: ["lost luggage"],
      source: "lost-luggage.md",
      updatedOn: "2026-11-02",
    });
  });

  test("front matter that is not quite YAML is still read", async () => {
    const { find } = await shelfOf({ "a.md": "---\nTitle: Lounges: access\n---\nAsk the desk." });
    expect((await find("lounge access")).headings).toEqual(["Lounges: access"]);
  });

  test("comments and hidden files are never quoted", async () => {
    const { find } = await shelfOf({
      "a.md": "# Lounges\nAsk the desk.\n<!-- the door code\n\nis 1234 -->",
      ".drafts/b.md": "# Upgrades\nNot agreed yet.",
    });
    expect((await find("lounges")).text).toBe("Ask the desk.");
    expect(await find("upgrades")).toBeUndefined();
  });

  test("part of a long section is marked as an excerpt", async () => {
    const filler = `${"Nothing much. ".repeat(100)}\n\n`;
    const { find } = await shelfOf({ "a.md": `# Lounges\n${filler}${filler}Showers are free.` });
    const passage = await find("lounge showers");
    expect(passage.isExcerpt).toBe(true);
    expect(passage.text).toMatch(/Showers are free\.$/);
  });

  test("a bad page is named in the log with its cause, and spoils no other", async () => {
    const { find, warnings } = await shelfOf({
      "date.md": "---\nupdated: last week\n---\n# Lounges\nAsk.",
      "gbk.md": Buffer.from([0x23, 0x20, 0xc7, 0xa9, 0xd6, 0xa4, 0xb7, 0xd1, 0xd3, 0xc3]),
      "good.md": "# Upgrades\nAsk.",
    });
    expect(await find("upgrades")).toBeDefined();
    expect(await find("lounges")).toBeUndefined();
    expect(warnings).toEqual([
      expect.stringMatching(/date\.md.*updated must be a date/),
      expect.stringMatching(/gbk\.md.*not UTF-8/),
    ]);
  });

  test("pages are added, changed and removed without a restart", async () => {
    const { find, save, directory } = await shelfOf({});
    await rm(directory, { recursive: true });
    expect(await find("lounges")).toBeUndefined();
    await save("a.md", "# Lounges\nAsk the desk.");
    expect((await find("lounges")).text).toBe("Ask the desk.");
    await save("a.md", "# Lounges\nAsk your manager.");
    expect((await find("lounges")).text).toBe("Ask your manager.");
    await rm(join(directory, "a.md"));
    expect(await find("lounges")).toBeUndefined();
  });
});
