import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { buttonClasses } from "../ui/button";
import { chaptersOf } from "./events";
import { OwnTrail, trailUrl } from "./own-trail";
import { useTravelerReader } from "./reader";
import { Timeline, Totals } from "./timeline";

export function AuditTrail({ view }: { view: View }): ReactNode {
  const reader = useTravelerReader();
  const { t } = reader;
  return (
    <div className="relative flex-1 space-y-5 overflow-y-auto p-5">
      <div className="space-y-3">
        <p className="text-sm text-muted">{t("audit.intro")}</p>
        <a
          href={trailUrl(view.id)}
          download={`holdfast-audit-${view.id}.json`}
          className={buttonClasses({})}
        >
          <Download />
          {t("audit.download")}
        </a>
      </div>
      <OwnTrail conversationId={view.id} revision={view.revision}>
        {(events) => (
          <>
            <Totals events={events} />
            {chaptersOf(events).map((chapter) => (
              <Timeline key={chapter.opening.seq} {...chapter} reader={reader} />
            ))}
          </>
        )}
      </OwnTrail>
    </div>
  );
}
