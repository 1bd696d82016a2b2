const NAMES = new Intl.DisplayNames("en", { type: "language" });

export function languageName(tag: string): string {
  return NAMES.of(tag) ?? tag;
}
