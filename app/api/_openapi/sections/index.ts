import type { Section } from "../operation";
import { accounts } from "./accounts";
import { conversations } from "./conversations";
import { desk } from "./desk";
import { lab } from "./lab";
import { oversight } from "./oversight";
import { rules } from "./rules";
import { sandbox } from "./sandbox";
import { system } from "./system";
import { trips } from "./trips";

/** Every route under /api/v1. A test fails on one that is missing here. */
export const SECTIONS: Section[] = [
  conversations,
  trips,
  accounts,
  desk,
  rules,
  oversight,
  sandbox,
  lab,
  system,
];
