/**
 * One language's cues. A class is a comma-separated list of words, and a pattern composes
 * classes: `{US} is ~ {WORTHLESS}` is any name for this service, up to a few words, and any word
 * of contempt. Both are regular expressions over one clause, lowercase and without accents.
 */
export type Phrasebook = {
  isSpaced: boolean;
  /** `NOT` is required: a gap never skips one, and no pattern matches just after one. */
  classes: { NOT: string } & Record<string, string>;
  /** Each is frustration by itself. */
  angry: string[];
  /** It takes two of these, or one that is shouted. */
  irritated: string[];
  /** Said in delight as well, so they count only as shouting does. */
  emphatic: string[];
  person: string[];
  /** A clause that matches asks for nobody, whatever else it holds. */
  notPerson: string[];
  visa: string[];
  notVisa: string[];
};

export type Cue = Exclude<keyof Phrasebook, "isSpaced" | "classes">;

/** How many of a cue's patterns match a clause. */
export type Matcher = (cue: Cue, clause: string) => number;

export function matcherOf(book: Phrasebook): Matcher {
  const compiled = new Map<Cue, RegExp[]>();
  return (cue, clause) => {
    const patterns = compiled.get(cue) ?? book[cue].map((pattern) => compile(book, pattern));
    compiled.set(cue, patterns);
    return patterns.filter((pattern) => pattern.test(clause)).length;
  };
}

function compile({ isSpaced, classes }: Phrasebook, pattern: string): RegExp {
  const expand = (source: string): string =>
    source.replace(/\{([A-Z_]+)\}/g, (_, name: string) => {
      const words = classes[name];
      if (words === undefined) throw new Error(`No class of words is called ${name}`);
      return `(?:${expand(words.trim().replace(/,\s+/g, "|"))})`;
    });
  const source = isSpaced
    ? `(?<!\\b{NOT} (?:\\w+ )?)(?<!\\w)(?:${pattern.replaceAll("~ ", "(?:(?!{NOT} )\\S+ ){0,3}")})(?!\\w)`
    : `(?<!{NOT}.?)(?:${pattern.replaceAll("~", "(?:(?!{NOT}).){0,5}")})`;
  return new RegExp(expand(source), "u");
}
