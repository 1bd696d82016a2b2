import { useMemo } from "react";
import type { View } from "@/lib/conversation/view/schema";
import type { TravelerDraft } from "@/lib/travel/party";
import { recall, remember } from "../ui/storage";

type TypedTravelers = {
  /** What was in the form before a reload. */
  typed?: TravelerDraft;
  keep(draft: TravelerDraft): void;
  forget(): void;
};

/** Kept for this tab only, and dropped once the server has newer details, as from the chat. */
export function useTypedTravelers({ id, travelerDraft, manifest }: View): TypedTravelers {
  const key = `holdfast.travelers.${id}`;
  const onServer = JSON.stringify(travelerDraft ?? manifest);
  const typed = useMemo(() => {
    const kept: { onServer: string; draft: TravelerDraft } | null = JSON.parse(
      recall("sessionStorage", key) ?? "null",
    );
    return kept?.onServer === onServer ? kept.draft : undefined;
  }, [key, onServer]);
  return {
    typed,
    keep: (draft) => remember("sessionStorage", key, JSON.stringify({ onServer, draft })),
    forget: () => remember("sessionStorage", key, ""),
  };
}
