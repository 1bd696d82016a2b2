import { type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Failure } from "../api/request";
import type { Resource } from "../api/use-answer";
import { Button } from "../ui/button";
import { Skeleton } from "../ui/loading";
import { Notice } from "../ui/notice";

export function FailureNotice(props: { failure: Failure; onRetry?: () => void }): ReactNode {
  const { failure, onRetry } = props;
  const cause = failure.kind === "refused" && (failure.detail ?? "That was refused.");
  return (
    <Notice
      role="alert"
      tone={cause ? "danger" : "warning"}
      icon={TriangleAlert}
      action={onRetry && <Button onClick={onRetry}>Try again</Button>}
    >
      {cause || "The server cannot be reached just now."}
    </Notice>
  );
}

type WhenLoadedProps<Value> = { resource: Resource<Value>; children(value: Value): ReactNode };

/** A failed refresh is reported above the last good value, which stays on the screen. */
export function WhenLoaded<Value>({ resource, children }: WhenLoadedProps<Value>): ReactNode {
  const { value, failure, reload } = resource;
  return (
    <>
      {failure && <FailureNotice failure={failure} onRetry={reload} />}
      {value !== null && children(value)}
      {value === null && !failure && (
        <div role="status" aria-label="Loading" className="space-y-3">
          <Skeleton className="h-24" />
          <Skeleton className="h-24" />
        </div>
      )}
    </>
  );
}

type EmptyStateProps = { icon: LucideIcon; title: string; children?: ReactNode };

export function EmptyState({ icon: Icon, title, children }: EmptyStateProps): ReactNode {
  return (
    <div className="card flex flex-col items-center gap-2 px-6 py-12 text-center">
      <span className="mb-1 grid size-12 place-items-center rounded-full bg-accent-soft text-accent">
        <Icon className="size-5" />
      </span>
      <h2 className="text-lg font-semibold tracking-tight">{title}</h2>
      <div className="flex max-w-md flex-col items-center gap-4 text-muted">{children}</div>
    </div>
  );
}
