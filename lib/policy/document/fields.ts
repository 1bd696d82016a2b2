import { z } from "zod";
import { didYouMean, squashed } from "./spelling";

// The parts that a policy document is made of. Each forgives how a thing is written, and refuses
// whatever leaves what is meant in doubt.

const EMPTY = "This has no value. Give it one, or remove the rule.";

/** One value, given as text to `read`, which answers with its meaning or with what is wrong. */
export function scalar<T extends object>(read: (text: string) => T | string): z.ZodType<T> {
  return z.unknown().transform((value, context) => {
    const text = String(value ?? "").trim();
    const isNested = typeof value === "object" && value !== null;
    const meaning = isNested ? "Expected one value here, not several." : text ? read(text) : EMPTY;
    if (typeof meaning !== "string") return meaning;
    context.addIssue({ code: "custom", message: meaning });
    return z.NEVER;
  });
}

/** One of `choices`, in any letter case and spacing, or by one of its other names. */
export function choice<T extends string>(
  choices: readonly T[],
  aliases: Record<string, NoInfer<T>> = {},
): z.ZodType<T> {
  const named = new Map(Object.entries(aliases));
  return scalar((text) => {
    const word = squashed(text).replace(/(?<=.)class$/, "");
    const value = choices.find((known) => squashed(known) === word) ?? named.get(word);
    return value
      ? { value }
      : `"${text}" is not a value that we know. ${didYouMean(text, choices)}`;
  }).transform(({ value }) => value);
}

/** A whole number or a decimal within bounds, with or without its unit: "14", "14 days". */
export function quantity(
  unit: RegExp,
  form: RegExp,
  most: number,
  hint: string,
): z.ZodType<number> {
  return scalar((text) => {
    const digits = text.replace(unit, "").trim();
    const value = Number(digits.replace(",", "."));
    return form.test(digits) && value > 0 && value <= most
      ? { value }
      : `"${text}" is not ${hint}.`;
  }).transform(({ value }) => value);
}

/** A list, or its items on one line with commas between. Repeats count once. */
export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  const split = (value: unknown): unknown =>
    typeof value === "string" ? value.split(/[,;\n]/).filter((part) => part.trim()) : (value ?? []);
  const list = z.array(item, "Expected a list.").min(1, "List at least one, or remove the rule.");
  return z.preprocess(split, list).transform((items) => [...new Set(items)]);
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * Keys in any letter case and spacing. Strict, since a misspelt key that was ignored would silently
 * lift a rule. `homes` says under which section each key of the whole document belongs.
 */
export function section<Shape extends z.ZodRawShape>(
  shape: Shape,
  homes: Record<string, string>,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const keys = Object.keys(shape);
  const object = z.object(shape);
  return z.unknown().transform((value, context) => {
    const refuse = (message: string, ...path: PropertyKey[]): void =>
      context.addIssue({ code: "custom", message, path });
    // A section whose every line is commented out is empty.
    const given = value || {};
    if (!isMapping(given)) {
      refuse(`Expected rules such as "${keys.at(-1)}: …", with a space after each colon.`);
      return z.NEVER;
    }
    const named: Record<string, unknown> = {};
    for (const [written, inner] of Object.entries(given)) {
      const key = keys.find((known) => squashed(known) === squashed(written));
      if (!key) refuse(unknownKey(written, keys, homes), written);
      else if (key in named) refuse("This is given twice. Keys must be unique.", key);
      else named[key] = inner;
    }
    const parsed = object.safeParse(named);
    for (const { message, path } of parsed.error?.issues ?? []) refuse(message, ...path);
    return parsed.data ?? z.NEVER;
  });
}

function unknownKey(written: string, keys: string[], homes: Record<string, string>): string {
  const home = Object.entries(homes).find(([key]) => squashed(key) === squashed(written))?.[1];
  const hint = home ? `It belongs ${home}: check the indentation.` : didYouMean(written, keys);
  return `Unknown key. ${hint}`;
}
