import { useEffect } from "react";
import { useSameWorld } from "../api/world";

const HEARTBEAT_MS = 20_000;

/** Tells travelers that this desk is open, for as long as it is. */
export function usePresence(): void {
  const url = useSameWorld()("/api/v1/desk/presence");
  useEffect(() => {
    const tell = (isPresent: boolean): void => {
      const body = JSON.stringify({ isPresent });
      const headers = { "Content-Type": "application/json" };
      // A missed beat is made good by the next, and a missed goodbye by the silence after it.
      fetch(url, { method: "POST", headers, body, keepalive: true }).catch(() => {});
    };
    const leave = (): void => tell(false);
    tell(true);
    const timer = setInterval(tell, HEARTBEAT_MS, true);
    addEventListener("pagehide", leave);
    return () => {
      clearInterval(timer);
      removeEventListener("pagehide", leave);
    };
  }, [url]);
}
