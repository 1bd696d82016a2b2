import { foldInPlace, without } from "./spans";

const PLACE = "\\s*([^,;.!?。\\n]{2,40}?)(?=\\s+(?:and|y|please)\\s|[,;.!?。\\n]|$)";

const PATTERNS = [
  `(?:(?:please |remember (?:that )?)*my home (?:airport|city|base) is(?: now)?|(?:set|change|make|update) my home airport(?: to| as)?)${PLACE}`,
  `(?:mi aeropuerto (?:habitual|de (?:casa|origen)|base) es|cambia mi aeropuerto habitual a)${PLACE}`,
  `把?我的?(?:常用|常驻|默认)的?(?:出发)?机场(?:是|为|[设改][为成])${PLACE}`,
].map((pattern) => new RegExp(pattern, "d"));

/** "My home airport is O'Hare": the place as typed, and the words around it. */
export function readHome(text: string): { place: string; rest: string } | undefined {
  const folded = foldInPlace(text);
  const match = PATTERNS.map((pattern) => pattern.exec(folded)).find((it) => it !== null);
  const span = match?.indices?.[1];
  return match && span && { place: text.slice(...span), rest: without(text, match) };
}
