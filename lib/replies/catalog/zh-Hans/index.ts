import type { Catalog } from "../../statement";
import { about } from "./about";
import { answer } from "./answer";
import { ask } from "./ask";
import { bundle } from "./bundle";
import { chat } from "./chat";
import { checkout } from "./checkout";
import { desk } from "./desk";
import { disruption } from "./disruption";
import { exception } from "./exception";
import { group } from "./group";
import { itinerary } from "./itinerary";
import { chip, echo, tap } from "./labels";
import { notice } from "./notice";
import { policy, withheld } from "./policy";
import { profile } from "./profile";
import { progress } from "./progress";
import { servicing } from "./servicing";
import { shop } from "./shop";
import { trip } from "./trip";
import { carClass, seat, word } from "./words";

export const simplifiedChinese: Catalog = {
  about,
  answer,
  ask,
  bundle,
  carClass,
  chat,
  checkout,
  chip,
  desk,
  disruption,
  echo,
  exception,
  group,
  itinerary,
  notice,
  policy,
  profile,
  progress,
  seat,
  servicing,
  shop,
  tap,
  trip,
  withheld,
  word,
};
