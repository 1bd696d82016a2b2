import { parse } from "dotenv";
import { closest, distance } from "fastest-levenshtein";
import { decodeText, NOT_TEXT } from "./decode-text";
import { SETTING_NAMES } from "./settings";

type EnvFile =
  { kind: "ok"; variables: Record<string, string> } | { kind: "invalid"; problem: string };

const NAMES: string[] = SETTING_NAMES;
const FARTHEST_TYPO = 2;

/**
 * Refuses a line that is meant as a setting and would not be read as written, since the default
 * would silently take its place. A problem never repeats the value, which may be a secret.
 */
export function readEnvFile(bytes: Uint8Array): EnvFile {
  const text = decodeText(bytes);
  if (text === null) return { kind: "invalid", problem: `.env cannot be read: ${NOT_TEXT}.` };
  const variables: Record<string, string> = {};
  // No setting spans lines, and read whole, a title such as "Mail:" takes the next as its value.
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    const read = parse(line);
    const flaw = flawIn(line, read);
    if (flaw) return { kind: "invalid", problem: `.env, line ${at + 1}: ${flaw}.` };
    Object.assign(variables, read);
  }
  return { kind: "ok", variables };
}

function flawIn(line: string, read: Record<string, string>): string | undefined {
  const [[name, value] = []] = Object.entries(read);
  if (name === undefined) {
    const words: string[] = line.replace(/#.*/, "").match(/\w+/g) ?? [];
    const meant = words.find((word) => NAMES.includes(word));
    return meant && `write it as ${meant}=value, or begin a comment with #`;
  }
  if (!NAMES.includes(name)) {
    // The file may be shared with other programs, whose names are none of our business.
    const meant = closest(name.toUpperCase(), NAMES);
    const farthest = meant.startsWith("HOLDFAST_") ? FARTHEST_TYPO : 0;
    const isTypo = distance(name.toUpperCase(), meant) <= farthest;
    return isTypo ? `${name} is no setting, but ${meant} is` : undefined;
  }
  if (/^["'“‘]/.test(value ?? "")) return `${name} needs two straight quotes around it, or none`;
  const isCut = /^[^=]*=\s*(?:[^\s"'`#][^#]*)?(?<!\s)#/.test(line);
  return isCut ? `# would begin a comment, so put the value of ${name} in quotes` : undefined;
}
