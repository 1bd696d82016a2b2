import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "./classes";

export function Spinner(): ReactNode {
  return <LoaderCircle className="motion-safe:animate-spin" />;
}

export function Skeleton({ className }: { className: string }): ReactNode {
  return <div className={classes("rounded-2xl bg-sunken motion-safe:animate-pulse", className)} />;
}
