import type { BundleLabel } from "@/lib/shopping/bundles/bundle";
import { normalize } from "../words/tokens";

// Pure: what a message says of bundles and group rates. Accents and case are folded away first.

const BUNDLE = /\b(packages?|pkg|bundles?|combos?|paquetes?)\b|套餐|套[票装裝]|打包|[组組]合/;
const GROUP_RATE =
  /\b(group|volume|block|bulk) (rate|price|pricing|discount|quote|deal)s?\b|\b(tarifa|precio|descuento)s? (de|para|por) grupos?\b|\btarifas? grupal|[团團][体體队隊]?(房?[价價]|折扣|[优優]惠)/;

const LABELS: [BundleLabel, RegExp][] = [
  [
    "most_convenient",
    /convenien|easiest|fastest|quickest|comod|practic|rapid|方便|便捷|便利|省心|最快/,
  ],
  ["best_value", /\bvalue\b|\bvalor\b|calidad|划算|超值|性[价價]比|cp ?值/],
  ["cheapest", /cheap|lowest|least expensive|barat|economic|便宜|最低/],
  ["best_value", /\bbest\b|recommend|\bmejor\b|recomend|最好|最佳|推[荐薦]/],
];
/** These name a bundle even with no word for one, since no card is called so. */
const LABEL_ALONE =
  /^(the |el |la )?(best value|most convenient|mejor (valor|relacion calidad.precio)|mas comodo)( one)?( please| por favor)?\W*$|^最(划算|超值|方便)的?$/;
// A bare digit is a position only as a bundle's number: "the package for 2" counts people.
const POSITIONS = [
  /\b(first|1st|primero?)\b|第[一1]|(package|bundle|paquete|number|numero|#|套[餐装裝]) ?1\b/,
  /\b(second|2nd|segundo)\b|第[二2]|(package|bundle|paquete|number|numero|#|套[餐装裝]) ?2\b/,
  /\b(third|3rd|tercero?)\b|第[三3]|(package|bundle|paquete|number|numero|#|套[餐装裝]) ?3\b/,
];
const HEAD_COUNT =
  /\d+ ?(people|persons?|adults?|travell?ers?|guests?|personas?|adultos?|[个個]?[人位])/g;
const CLAUSE_END = /[,;.!。]| - |\b(?:but|pero|sino)\b/;
const REFUSAL = /\b(no|not|don'?t|without|drop|remove|forget|sin|quita\w*)\b|不要|不用|不想|去掉/;
const REQUEST = /\b(can|could|may) (i|we) (have|get|take|book)\b/;
const QUESTION =
  /[?¿]|^(what|which|how|why|is|are|does|tell|show|list|compare|que|cual|cuanto|muestra\w*|ver)\b|[吗嗎呢]|什[么麼]|多少|哪|看看/;

export type BundleWords = {
  wants: "choose" | "describe" | "refuse";
  label?: BundleLabel;
  /** From 0. */
  position?: number;
  /** No word for a bundle was used. */
  isLabelAlone: boolean;
};

const folded = (text: string): string =>
  normalize(text).toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

export function readBundleWords(typed: string): BundleWords | undefined {
  const text = folded(typed);
  if (!BUNDLE.test(text) && !LABEL_ALONE.test(text)) return undefined;
  const clauses = text.replace(HEAD_COUNT, "").split(CLAUSE_END);
  const wanted = clauses.filter((clause) => !REFUSAL.test(clause)).join();
  // "Not that one, the cheapest package" wants a bundle. Only a clause that refuses is a refusal.
  const isWanted = [BUNDLE, ...LABELS.map(([, words]) => words), ...POSITIONS].some((words) =>
    words.test(wanted),
  );
  const about = isWanted ? wanted : clauses.join();
  const label = LABELS.find(([, words]) => words.test(about))?.[0];
  const at = POSITIONS.findIndex((words) => words.test(about));
  const isQuestion = QUESTION.test(text) && !REQUEST.test(text);
  const wants = isQuestion ? "describe" : isWanted ? "choose" : "refuse";
  return { wants, label, position: at < 0 ? undefined : at, isLabelAlone: !BUNDLE.test(text) };
}

export function readGroupWords(typed: string): "choose" | "ask" | undefined {
  const text = folded(typed);
  const clauses = text.split(CLAUSE_END);
  if (!clauses.some((clause) => GROUP_RATE.test(clause) && !REFUSAL.test(clause))) return undefined;
  return QUESTION.test(text) ? "ask" : "choose";
}
