// `holdfast/testing`. Everything here is public: add freely, never rename or remove.

export type { Action } from "@/lib/commands/action";
export type { View } from "@/lib/conversation/view/schema";
export type { Fault, Ledger, WorldEvent } from "@/sandbox/control/schema";
export { firstOptionIds } from "./book-trip";
export { test } from "./fixtures";
export { expect } from "./matchers";
export { AccountPage } from "./pages/account";
export { ChatPage } from "./pages/chat";
export { DeskPage } from "./pages/desk";
export { LabPage } from "./pages/lab";
export { PackagesPage } from "./pages/packages";
export { ExceptionsPage, PolicyPage } from "./pages/policy";
export { ServicingPage } from "./pages/servicing";
export { TripsPage } from "./pages/trips";
export { startTestServer, type TestServer } from "./server";
export { Conversation, Visitor } from "./visitor";
export type { World, WorldOptions } from "./world";
