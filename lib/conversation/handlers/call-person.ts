import { endHandoff, handOff, standingOffer } from "../handoff/hand-off";
import type { Handler } from "./outcome";
import { doing } from "./outcome";

/** It comes last, so that whatever else was asked for is still answered. */
export const callPerson: Handler<"handoff"> = (_, { cause, said }) => ({
  next: "done",
  async closing(turn) {
    await handOff(turn, cause ?? standingOffer(turn) ?? "requested", said);
    return undefined;
  },
});

export const leavePerson: Handler<"end_handoff"> = () => doing("resume", endHandoff);
