import { describe } from "vitest";
import { chatsIn } from "../conversation/chats";
import { bundles } from "./suites/bundles";
import { groupRates } from "./suites/group-rates";
import { negotiatedRates } from "./suites/negotiated-rates";

const open = chatsIn();

describe("bundles", () => bundles(open));
describe("negotiated rates", () => negotiatedRates(open));
describe("group rates", () => groupRates(open));
