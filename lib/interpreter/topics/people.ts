import type { Command } from "@/lib/commands/command";
import { readServiceTopics } from "./about-us";
import type { ReadMessage } from "./conversation-context";
import { asking } from "./conversation-context";
import { asksForPerson, hingesOnVisa, isFrustrated, onlyMentionsPerson } from "./cues/cues";
import { settledWordsIn } from "./settled-words";

// Words about the assistant itself, and words that call for a person.

/** "Delete my data" would otherwise be a wish that was not understood. */
export function withQuestionsAboutUs(read: ReadMessage): ReadMessage {
  const notices = readServiceTopics(read.typed).map(
    (topic): Command => ({ type: "ask_assistant", topic }),
  );
  if (notices.length === 0) return read;
  if (!isMisreadQuestion(read.main)) return { ...read, notices: [...notices, ...read.notices] };
  return { ...asking(read), notices, edits: [], isNewTrip: false };
}

/** What the grammar makes of such a question. Anything else is a second thing asked for. */
function isMisreadQuestion(main: Command | undefined): boolean {
  if (main?.type === "chat") return main.topic === "help";
  if (main?.type === "ask_options") return main.attributes !== undefined;
  return ["ask_pages", "ask_policy", "handoff", "decline", "set_policy"].includes(main?.type ?? "");
}

/** "I'm a travel agent" names a person, and asks for nobody. */
export function withoutMereMention(read: ReadMessage): ReadMessage {
  const isMere =
    read.main?.type === "handoff" && !read.main.cause && onlyMentionsPerson(read.typed);
  return isMere ? asking(read, { type: "chat", topic: "help" }) : read;
}

export function callForPerson({ typed: said, main, context }: ReadMessage): Command | undefined {
  if (main?.type === "handoff" && main.cause) return main;
  if (isFrustrated(said)) return { type: "handoff", cause: "frustration", said };
  const accepts = context.isPersonOffered && main?.type === "agree" && !main.toBook;
  return main?.type === "handoff" || accepts || asksForPerson(said)
    ? { type: "handoff", said }
    : undefined;
}

/** Any other reading of angry words is more likely wrong than right. */
export function isPlainWhenShouted({ main, edits }: ReadMessage): boolean {
  if (!main) return edits.length > 0;
  return ["ask_booking", "cancel_trip", "sort", "start_over", "undo"].includes(main.type);
}

export function visaNote({ typed }: ReadMessage): Command[] {
  return hingesOnVisa(typed) && !settledWordsIn(typed).namesVisaCard
    ? [{ type: "note", about: "visa" }]
    : [];
}
