import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { inSameWorld } from "../api/world";

type Props = ComponentProps<"a"> & { href: string };

/** The chat is one page that reads its address, so moving within it needs no server. */
export function ChatLink({ href, onClick, ...rest }: Props): ReactNode {
  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (href !== location.pathname) history.pushState(null, "", inSameWorld(href));
    onClick?.(event);
  }
  return <a href={href} onClick={follow} {...rest} />;
}
