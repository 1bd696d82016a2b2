import { ArrowUpRight, Download } from "lucide-react";
import type { ReactNode } from "react";
import type { MessageView } from "@/lib/conversation/view/schema";
import { buttonClasses } from "../ui/button";

export function MessageLinks({ links }: { links: NonNullable<MessageView["links"]> }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-2">
      {links.map(({ label, href }) => (
        <li key={href}>
          <a href={href} className={buttonClasses({})}>
            {href.startsWith("/api/") ? <Download /> : <ArrowUpRight />}
            {label}
          </a>
        </li>
      ))}
    </ul>
  );
}
