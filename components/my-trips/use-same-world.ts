import { useSearchParams } from "next/navigation";

/** `inSameWorld` for a link that the server renders too. */
export function useSameWorld(): (path: string) => string {
  const world = useSearchParams().get("world");
  return (path) => (world ? `${path}?${new URLSearchParams({ world })}` : path);
}
