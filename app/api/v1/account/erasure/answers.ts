import { problem } from "@/app/api/_http/problem";
import type { Obstacle } from "@/lib/privacy/erasure-schema";

const ADVICE: Record<Obstacle["cause"], string> = {
  staff_role: "You are on the staff. Ask an admin to make you a traveler first.",
  trip_under_way: "A booking or cancellation is under way. Wait for it to end.",
  refund_owed: "You are owed a refund. Take it in the chat, or wait for it to reach your card.",
  trip_upcoming: "A trip is not over yet. Cancel it in its chat, or wait until you are back.",
  order_in_doubt: "We are making sure that nothing was left booked. Try again in a day or two.",
  case_open: "A case is open. Wait for an agent to close it, or withdraw your request in the chat.",
};

export function blockedAnswer(obstacles: Obstacle[]): Response {
  const advice = new Set(obstacles.map(({ cause }) => ADVICE[cause]));
  return problem(409, "erasure_blocked", ["Nothing was erased.", ...advice].join(" "), {
    obstacles,
  });
}
