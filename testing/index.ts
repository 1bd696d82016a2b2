// `holdfast/testing`. Everything here is public: add freely, never rename or remove.

export type { Action } from "@/lib/conversation/action";
export type { View } from "@/lib/conversation/view/schema";
export type { Fault, Ledger, WorldEvent } from "@/sandbox/control/schema";
export { test } from "./fixtures";
export { expect } from "./matchers";
export { ChatPage } from "./pages/chat";
export { startTestServer, type TestServer } from "./server";
export { Conversation, Visitor } from "./visitor";
export type { World, WorldOptions } from "./world";
