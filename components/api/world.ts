import { useSearchParams } from "next/navigation";

/** Keeps a `?world=` from page to page, so that a test, a demo or a tab stays in its own world. */
export function inSameWorld(path: string): string {
  return inWorld(path, new URLSearchParams(location.search).get("world"));
}

/** `inSameWorld` for a link that the server renders too. */
export function useSameWorld(): (path: string) => string {
  const world = useSearchParams().get("world");
  return (path) => inWorld(path, world);
}

function inWorld(path: string, world: string | null): string {
  if (!world) return path;
  const url = new URL(path, "http://localhost");
  url.searchParams.set("world", world);
  return url.pathname + url.search + url.hash;
}
