import type { Ref } from "react";

/** However a card is given, the page only ever holds its token. */
export type CardEntry = {
  /** Null when the card is not usable; the entry then shows why. */
  paymentMethod(): Promise<string | null>;
};

export type CardEntryProps = { ref: Ref<CardEntry> };
