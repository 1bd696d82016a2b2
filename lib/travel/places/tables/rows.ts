import type { Place } from "../../place";
import { toTraditional } from "../../scripts";

export type Row = {
  head: string;
  /** The English name and its translations. */
  named: Pick<Place, "name" | "localNames">;
  /** Everything that it is called, in any language. */
  names: string[];
};

/** Reads `code|English|Spanish|Simplified Chinese|alias;alias`. An empty cell means "the same". */
export function rowsOf(table: string): Row[] {
  return table
    .trim()
    .split("\n")
    .map((line) => {
      const [head = "", name = "", es, zh, aliases = ""] = line.split("|");
      const localNames = {
        ...(es && { es }),
        ...(zh && { "zh-Hans": zh, "zh-Hant": toTraditional(zh) }),
      };
      const names = [name, es ?? "", zh ?? "", ...aliases.split(";")].filter(Boolean);
      return { head, named: { name, localNames }, names };
    });
}
