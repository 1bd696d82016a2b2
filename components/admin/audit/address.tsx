import Link from "next/link";
import { useSearchParams } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";

/** An empty value removes its parameter. */
type Change = Record<string, string>;

export function changed(query: URLSearchParams, change: Change): string {
  const merged = Object.entries({ ...Object.fromEntries(query), ...change });
  return `?${new URLSearchParams(merged.filter(([, value]) => value))}`;
}

/** This page, with some of its parameters changed. */
export function QueryLink({
  change,
  ...link
}: Omit<ComponentProps<typeof Link>, "href"> & { change: Change }): ReactNode {
  return <Link {...link} prefetch={false} href={changed(useSearchParams(), change)} />;
}
