export { Conversation, Visitor } from "@/testing/visitor";
export { createWorld } from "@/testing/world";
