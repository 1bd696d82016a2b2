/** A filter for text that holds these words in any letter case. "%" and "_" mean themselves. */
export function containing(words: string): { contains: string; mode: "insensitive" } {
  return { contains: words.replaceAll("\0", "").replace(/[\\%_]/g, "\\$&"), mode: "insensitive" };
}
