import { useEffect, useRef, useState } from "react";
import { type Instruments, instrumentsSchema } from "@/lab/instruments/schema";
import { request } from "../../api/request";
import type { Resource } from "../../api/use-answer";

/** The ledger can change while the chat does not, as when an agent acts at the desk. */
const EVERY_MS = 4000;

export type LiveInstruments = Resource<Instruments> & {
  /** A `reload` has yet to be answered. */
  isReloading: boolean;
  /** They were read after the chat's latest change and the latest `reload`. */
  isCurrent: boolean;
};

type Loaded = Omit<Resource<Instruments>, "reload"> & { revision: number; reloads: number };

const NOTHING: Loaded = { value: null, failure: null, revision: -1, reloads: -1 };

/**
 * A booking changes faster than it can be read. So one read runs at a time and every answer is
 * shown, where dropping the outdated ones would show nothing until the booking had ended.
 */
export function useInstruments(conversationId: string, revision: number): LiveInstruments {
  const [loaded, setLoaded] = useState(NOTHING);
  const [reloads, setReloads] = useState(0);
  const isReading = useRef(false);
  const isReloading = loaded.reloads !== reloads;
  const isCurrent = loaded.revision === revision && !isReloading;

  useEffect(() => {
    async function read(): Promise<void> {
      isReading.current = true;
      const path = `/api/v1/lab/conversations/${conversationId}/instruments`;
      const answer = await request(path, instrumentsSchema);
      isReading.current = false;
      const isOk = answer.kind === "ok";
      const value = isOk ? answer.value : loaded.value;
      setLoaded({ value, failure: isOk ? null : answer, revision, reloads });
    }
    if (isReading.current) return;
    if (!isCurrent) return void read();
    const timer = setTimeout(read, EVERY_MS);
    return () => clearTimeout(timer);
  }, [conversationId, revision, reloads, loaded, isCurrent]);

  const { value, failure } = loaded;
  return { value, failure, isReloading, isCurrent, reload: () => setReloads((count) => count + 1) };
}
