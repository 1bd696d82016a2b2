import type { ReactNode } from "react";
import { Explanation } from "./explanation";
import { OwnTrail } from "./own-trail";
import { useTravelerReader } from "./reader";

type Props = { conversationId: string; messageSeq: number };

/** Made from the traveler's own export, so it can show nothing that the export keeps from them. */
export function OwnExplanation({ conversationId, messageSeq }: Props): ReactNode {
  const reader = useTravelerReader();
  return (
    <OwnTrail conversationId={conversationId}>
      {(events) => <Explanation events={events} messageSeq={messageSeq} reader={reader} />}
    </OwnTrail>
  );
}
