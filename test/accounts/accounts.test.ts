import { describe } from "vitest";
import { chatsIn } from "../conversation/chats";
import { access } from "./suites/access";
import { compliance } from "./suites/compliance";
import { profiles } from "./suites/profiles";
import { signingIn } from "./suites/signing-in";

const openIn = chatsIn();
const open = (options = {}) => openIn({ suppliers: ["sabre"], ...options });

describe("signing in", () => signingIn(open));
describe("profiles", () => profiles(open));
describe("audit search and figures", () => compliance(open));
describe("access", () => access(open));
