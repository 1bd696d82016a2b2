import { Anchor } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "../ui/classes";
import { ChatLink } from "./chat-link";
import { useInstallation } from "./installation";

type Props = {
  /** Leaves only the mark on a phone. */
  isCompact?: boolean;
  /** On a page other than the chat, from which going there takes a load. */
  isOutsideChat?: boolean;
};

export function Brand({ isCompact, isOutsideChat }: Props): ReactNode {
  const { name, hasLogo } = useInstallation();
  const Link = isOutsideChat ? "a" : ChatLink;
  return (
    <Link href="/" className="flex min-w-0 items-center gap-2 rounded-lg">
      {hasLogo ? (
        <img src="/api/logo" alt="" className="h-7 max-w-20 shrink-0 object-contain" />
      ) : (
        <span className="grid size-7 shrink-0 place-items-center rounded-lg bg-accent text-on-accent">
          <Anchor />
        </span>
      )}
      <span
        className={classes(
          "truncate text-base font-semibold tracking-tight",
          isCompact && "max-sm:sr-only",
        )}
      >
        {name}
      </span>
    </Link>
  );
}
