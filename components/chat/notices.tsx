import type { ReactNode } from "react";
import type { View } from "@/lib/conversation/view/schema";
import type { Connection } from "../api/watch-conversation";
import { onDemand } from "../ui/on-demand";
import { DeliveryNotice } from "./delivery-notice";

const HandoffBar = onDemand(async () => (await import("../handoff/handoff-bar")).HandoffBar);

type Props = { view: View | null; connection: Connection };

/** What stays in sight above the message box, wherever a chat is shown. */
export function Notices({ view, connection }: Props): ReactNode {
  return (
    <>
      <DeliveryNotice connection={connection} />
      {view?.handoff && <HandoffBar standing={view.handoff} />}
    </>
  );
}
