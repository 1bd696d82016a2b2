import { createOnce } from "@/lib/platform/once";
import { type Booking, IS_FULL_RUN } from "./bookings";

/** The same world as seen by a worker whose database fails from its nth commit on. */
export function failingAt(
  { world: { scope } }: Booking,
  nth: number,
  error: Error,
  times = Infinity,
) {
  let commits = 0;
  const $transaction = (work) => {
    commits += 1;
    return commits >= nth && commits < nth + times
      ? Promise.reject(error)
      : scope.db.$transaction(work);
  };
  const db = new Proxy(scope.db, {
    get: (real, name) => (name === "$transaction" ? $transaction : real[name]),
  });
  return { ...scope, db, once: createOnce() };
}

export const silently = async () => {};
export const CRASH = new Error("The process died");
export const commits = (count: number) =>
  Array.from({ length: count }, (_, index) => index + 1).filter(
    (nth) => IS_FULL_RUN || nth % 5 === 4,
  );
