import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readByRules } from "@/lib/interpreter/interpret";
import type { Claim } from "@/lib/interpreter/ranker/aspects/aspect";

import { ASPECTS } from "@/lib/interpreter/ranker/ballots";
import { effectOf } from "@/lib/interpreter/ranker/reconsider";
import type { Reading } from "@/lib/interpreter/reader/read-message";
import type { Message } from "@/lib/interpreter/roles/message";
import type { ConversationContext } from "@/lib/interpreter/topics/conversation-context";
import { personalDetailsIn } from "@/lib/interpreter/topics/personal-details";
import { packagePath } from "@/lib/platform/files/package-root";
import { commandsOf } from "./labels";
import { contextOf } from "./scene";

export type Row = {
  scene: string;
  sceneNumber: number;
  locale: string;
  text: string;
  labels: string[];
};

/** A row as the grammar reads it, with the labelled answer to each aspect. */
export type Example = {
  context: ConversationContext;
  message: Message;
  reading: Reading;
  answers: (Claim | undefined)[];
  /** Nothing is labelled but that the aspects cannot say it. */
  isBeyond: boolean;
};

export const CORPUS = packagePath("training/corpus");
const LOCALES: Record<string, string> = { en: "en-US", es: "es-MX", zh: "zh-CN" };

export function rowsIn(folder: string): Row[] {
  let [scene, sceneNumber] = ["", 0];
  return readdirSync(folder)
    .sort()
    .flatMap((file) =>
      readFileSync(join(folder, file), "utf8")
        .split("\n")
        .flatMap((line) => {
          if (line.startsWith("@ ")) [scene, sceneNumber] = [line.slice(2).trim(), sceneNumber + 1];
          const [text = "", labels] = line.trim().split(" => ");
          const locale = LOCALES[file.slice(0, 2)] ?? "en-US";
          return labels ? { scene, sceneNumber, locale, text, labels: labels.split(/; ?/) } : [];
        }),
    );
}

/** Undefined where the labels cannot be carried out, as with a town that is not known. */
export async function exampleOf(row: Row): Promise<Example | undefined> {
  const context = contextOf(row.scene, row.locale);
  const commands = commandsOf(row.labels, context);
  if (!commands) return undefined;
  const { message, reading } = await readByRules(personalDetailsIn(row.text, context), context);
  const isBeyond = row.labels.some((it) => ["route", "flex", "extra"].includes(it));
  const effect = effectOf(commands, context);
  const answers = ASPECTS.map((aspect) => aspect.claimOf(effect));
  return { context, message, reading, answers, isBeyond };
}

/** What a row is about, such that two rows with none in common can be said together. */
function subjectsOf({ labels }: Row): string[] {
  return labels.map((it) =>
    it
      .replace(/^(start|end|oneway|hotelin|hotelout|carin|carout)\b.*/, "days")
      .replace(/^(adults|kids|rooms)=.*/, "party")
      .replace(/^(from|to)=.*/, "route")
      .replace(/^(ask|which|compare|total|recommend|trip)\b.*/, "question")
      .replace(/^(sort|more|reject) .*/, "browsing")
      .split(/[ =]/, 2)
      .join(" "),
  );
}

const SAID_ALONE =
  /^(undo|restart|yes|person|route|flex|extra|swap|unpick|cancel|unfilter|-flight)/;
/** Once a hotel or a car is dropped, these still make sense beside it. */
const BESIDE_A_DROP =
  /^(-|start|end|oneway|adults|kids|cabin|from|to|\w+ flight|filter (stops|carrier|departure|arrival))/;
const MAX_JOINED_CHARACTERS = 170;
const PAIR_EVERY = 2;
const LINKS: Record<string, string[]> = {
  en: [". ", ", and ", " and "],
  es: [". ", ", y ", " y "],
  zh: ["。", "，"],
};

/** Neighbouring rows of a scene as one message, since few rows ask for two things at once. */
export function pairsOf(rows: Row[]): Row[] {
  return rows.flatMap((first, at) => {
    const second = rows[at + 1];
    if (
      at % PAIR_EVERY !== 0 ||
      second?.sceneNumber !== first.sceneNumber ||
      second.labels[0] === "none"
    )
      return [];
    const labels = [...first.labels, ...second.labels].filter((it) => it !== "none");
    const isClash = subjectsOf(first).some((it) => subjectsOf(second).includes(it));
    const links = LINKS[first.locale.slice(0, 2)] ?? [];
    const link = /[.?!。？！]$/.test(first.text) ? " " : links[(at / PAIR_EVERY) % links.length];
    const text = `${first.text}${link}${second.text}`;
    const drops = labels.some((it) => it.startsWith("-"));
    const isPlain =
      labels.length <= 3 &&
      (!drops || labels.every((it) => BESIDE_A_DROP.test(it))) &&
      !labels.some((it) => SAID_ALONE.test(it));
    return isPlain && !isClash && text.length <= MAX_JOINED_CHARACTERS
      ? { ...first, text, labels }
      : [];
  });
}
