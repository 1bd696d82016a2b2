import { Converter as traditionalizer } from "opencc-js/cn2t";
import { Converter as simplifier } from "opencc-js/t2cn";
import { lazy } from "./lazy";

const simplify = lazy(() => simplifier({ from: "tw", to: "cn" }));
const traditionalize = lazy(() => traditionalizer({ from: "cn", to: "tw" }));

export const HAN = /\p{Script=Han}/u;

export function toSimplified(text: string): string {
  return simplify()(text);
}

export function toTraditional(text: string): string {
  // 臺 is the formal character; 台 is the one that people write.
  return traditionalize()(text).replaceAll("臺", "台");
}
