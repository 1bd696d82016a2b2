import { Anchor } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "../ui/classes";
import { ChatLink } from "./chat-link";

/** `isCompact` leaves only the mark on a phone. */
export function Brand({ isCompact }: { isCompact?: boolean }): ReactNode {
  return (
    <ChatLink href="/" className="flex items-center gap-2 rounded-lg">
      <span className="grid size-7 place-items-center rounded-lg bg-accent text-on-accent">
        <Anchor />
      </span>
      <span
        className={classes("text-base font-semibold tracking-tight", isCompact && "max-sm:sr-only")}
      >
        Holdfast
      </span>
    </ChatLink>
  );
}
