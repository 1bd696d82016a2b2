import { CircleUserRound } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useTranslator } from "../i18n/provider";
import { IconButton } from "../ui/button";
import { Skeleton } from "../ui/loading";
import { onDemand } from "../ui/on-demand";

const MenuItems = onDemand(
  async () => (await import("./menu-items")).MenuItems,
  <Skeleton className="h-40" />,
);

/** `world` is the open conversation's, which the sandbox's staff pages then show. */
export function AccountMenu({ world }: { world?: string }): ReactNode {
  const w = useTranslator("accountMenu");
  const id = useId();
  const [isOpen, setIsOpen] = useState(false);
  const [right, setRight] = useState(0);
  return (
    <>
      <IconButton
        icon={CircleUserRound}
        label={w("menu")}
        popoverTarget={id}
        onClick={({ currentTarget }) =>
          setRight(innerWidth - currentTarget.getBoundingClientRect().right)
        }
      />
      <nav
        id={id}
        popover="auto"
        style={{ right }}
        aria-label={w("menu")}
        onToggle={({ newState }) => setIsOpen(newState === "open")}
        className="inset-auto top-13 w-64 rounded-2xl border bg-surface p-1.5 text-ink shadow-raised"
      >
        {isOpen && <MenuItems world={world} />}
      </nav>
    </>
  );
}
