import { say } from "@/lib/replies/statement";
import type { Note, Reading } from "@/lib/understanding/reading";
import { suggestPersonalTrip } from "../policy/ways-round";
import { tellDifferences } from "../profile/differences";
import type { Turn } from "../turn/turn";
import { wordReply } from "../turn/word-reply";
import type { Next } from "./listeners";

const LEFT_OUT = {
  unknown_landmark: "notice.unknownLandmark",
  not_understood: "notice.notUnderstood",
  cannot_arrange: "notice.cannotArrange",
} as const;

/** Puts around the answer what the traveler did not ask and should know. */
export async function withRemarks(turn: Turn, reading: Reading, next: Next): Promise<void> {
  tellNotes(turn, reading.notes);
  await next(reading);
  await tellDifferences(turn);
  offerOtherWeek(turn, reading.notes);
  suggestPersonal(turn, reading);
  await wordReply(turn, reading);
}

/** One sentence for each cause, however many wishes it covers. */
export function tellNotes(turn: Turn, notes: Note[]): void {
  for (const [type, key] of Object.entries(LEFT_OUT)) {
    const all = notes.flatMap((note) => (note.type === type && "said" in note ? note.said : []));
    if (all.length > 0) turn.add(say(key, { said: [...new Set(all)].join(", ") }));
  }
  const has = (type: Note["type"]): boolean => notes.some((note) => note.type === type);
  if (has("name_given")) turn.add(say("notice.nameGiven"));
  if (has("remark")) turn.add(say("notice.remark"));
  if (has("ride_allowed")) turn.add(say("notice.rideAllowed"));
}

/** Comes after the reply, which states the dates that were taken. */
function offerOtherWeek(turn: Turn, notes: Note[]): void {
  const note = notes.find((candidate) => candidate.type === "other_week");
  if (!note) return;
  const start = { day: note.instead.start, inFull: true };
  const end = note.instead.end && { day: note.instead.end, inFull: true };
  turn.add(say("notice.otherWeek"));
  turn.suggest(end ? say("tap.dateRange", { start, end }) : start);
}

/** Children or holiday words under the business policy are probably a personal trip. */
function suggestPersonal(turn: Turn, { soundsPersonal, request, act }: Reading): void {
  const hasChildren = (request.party?.childAges?.length ?? 0) > 0;
  if (turn.state.policy !== "corporate" || act.type !== "plan") return;
  if (!soundsPersonal && !hasChildren) return;
  suggestPersonalTrip(turn);
}
