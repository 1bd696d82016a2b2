import { TriangleAlert } from "lucide-react";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { AccountMenu } from "../account/account-menu";
import { SignInPrompt } from "../account/signed-out";
import type { Resource } from "../api/use-answer";
import { useSameWorld } from "../api/world";
import { useTranslator } from "../i18n/provider";
import { useInstallation } from "../shell/installation";
import { PageFrame } from "../shell/page-frame";
import { Button, buttonClasses } from "../ui/button";
import { classes } from "../ui/classes";
import { Skeleton } from "../ui/loading";
import { Notice } from "../ui/notice";

type Props<Value> = {
  title: string;
  place?: "trips" | "inbox";
  actions?: ReactNode;
  resource: Resource<Value>;
  /** Shown in place of an error when the server says that there is no such thing. */
  whenMissing?: ReactNode;
  children(value: Value): ReactNode;
};

/** The frame, the tabs, and the loading and error states of a traveler's own pages. */
export function TravelerPage<Value>(props: Props<Value>): ReactNode {
  const { title, place, actions, resource, whenMissing, children } = props;
  const { value, failure, reload } = resource;
  const w = useTranslator("myTrips");
  const world = useSearchParams().get("world") ?? undefined;
  const isMissing = whenMissing && failure?.kind === "refused" && failure.status === 404;
  return (
    <PageFrame
      title={title}
      width="narrow"
      actions={actions}
      menu={<AccountMenu world={world} />}
      navigation={<Tabs place={place} />}
    >
      {isMissing && place !== "inbox" && <SignInPrompt />}
      {isMissing && whenMissing}
      {failure && !isMissing && (
        <Notice
          role="alert"
          tone="warning"
          icon={TriangleAlert}
          action={<Button onClick={reload}>{w("retry")}</Button>}
        >
          {w("unavailable")}
        </Notice>
      )}
      {value !== null && children(value)}
      {value === null && !failure && (
        <div role="status" aria-label={w("loading")}>
          <Skeleton className="h-56" />
        </div>
      )}
    </PageFrame>
  );
}

function Tabs({ place }: Pick<Props<never>, "place">): ReactNode {
  const w = useTranslator("myTrips");
  const inWorld = useSameWorld();
  const { isSandbox } = useInstallation();
  const tabs = isSandbox ? (["trips", "inbox"] as const) : (["trips"] as const);
  const tabClasses = classes(
    buttonClasses({ look: "muted" }),
    "aria-[current]:bg-accent-soft aria-[current]:text-accent",
  );
  return (
    <nav className="mx-auto flex max-w-3xl gap-1 px-4 pb-2">
      {tabs.map((tab) => (
        <a
          key={tab}
          href={inWorld(`/${tab}`)}
          aria-current={tab === place ? "page" : undefined}
          className={tabClasses}
        >
          {w(tab)}
        </a>
      ))}
      <a href={inWorld("/")} className={classes(buttonClasses({ look: "quiet" }), "ml-auto")}>
        {w("list.plan")}
      </a>
    </nav>
  );
}
