import type { Catalog } from "../../statement";
import { answer } from "./answer";
import { ask } from "./ask";
import { chat } from "./chat";
import { checkout } from "./checkout";
import { chip, echo, tap } from "./labels";
import { notice } from "./notice";
import { policy, withheld } from "./policy";
import { progress } from "./progress";
import { shop } from "./shop";
import { trip } from "./trip";
import { carClass, seat, word } from "./words";

export const spanish: Catalog = {
  answer,
  ask,
  carClass,
  chat,
  checkout,
  chip,
  echo,
  notice,
  policy,
  progress,
  seat,
  shop,
  tap,
  trip,
  withheld,
  word,
};
