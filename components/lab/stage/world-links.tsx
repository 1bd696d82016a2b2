import { ArrowUpRight } from "lucide-react";
import type { ReactNode } from "react";

type Props = { world: string; conversationId: string };

/** The same world as its other people see it. Each opens in a tab, so that the stage stays. */
export function WorldLinks({ world, conversationId }: Props): ReactNode {
  const doors = [
    { label: "Agent desk", path: "/desk" },
    { label: "Admin", path: "/admin" },
    { label: "Full chat", path: `/c/${conversationId}` },
  ];
  return (
    <nav aria-label="This world" className="flex flex-wrap justify-between gap-x-3 px-1 text-sm">
      {doors.map(({ label, path }) => (
        <a
          key={label}
          href={`${path}?${new URLSearchParams({ world })}`}
          target="_blank"
          className="inline-flex min-h-7 items-center gap-0.5 rounded-md font-medium text-accent hover:underline"
          rel="noopener"
        >
          {label}
          <ArrowUpRight />
        </a>
      ))}
    </nav>
  );
}
