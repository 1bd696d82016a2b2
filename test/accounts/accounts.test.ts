import { describe } from "vitest";
import { chatsIn } from "../conversation/chats";
import { access } from "./suites/access";
import { compliance } from "./suites/compliance";
import { idling } from "./suites/idling";
import { inviting } from "./suites/inviting";
import { privacy } from "./suites/privacy";
import { profiles } from "./suites/profiles";
import { signingIn } from "./suites/signing-in";

const openIn = chatsIn();
const open = (options = {}) => openIn({ suppliers: ["sabre"], ...options });

describe("signing in", () => signingIn(open));
describe("addresses and invitations", () => inviting(open));
describe("profiles", () => profiles(open));
describe("audit search and figures", () => compliance(open));
describe("export and erasure", () => privacy(open));
describe("idle worlds and visitors", () => idling(open));
describe("access", () => access(open));
