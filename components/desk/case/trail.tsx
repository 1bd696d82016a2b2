import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { CaseFile } from "@/lib/desk/schema";
import { useResource } from "../../api/use-resource";
import { inSameWorld } from "../../api/world";
import { trailSchema } from "../../audit/events";
import { StaffTrail } from "../../audit/staff-trail";
import { WhenLoaded } from "../../staff/states";
import { buttonClasses } from "../../ui/button";
import { Section } from "../section";
import { caseUrl } from "../use-act";

const EVERY_MS = 5_000;

export function Trail({ file }: { file: CaseFile }): ReactNode {
  const url = `${caseUrl(file.case.id)}/audit`;
  const trail = useResource(url, trailSchema, { everyMs: EVERY_MS });
  const download = (
    <a
      href={inSameWorld(url)}
      download={`audit-${file.case.reference}.json`}
      className={buttonClasses({ look: "quiet", size: "inline" })}
    >
      <Download />
      Signed export
    </a>
  );
  return (
    <Section title="Audit trail" aside={download}>
      <WhenLoaded resource={trail}>{({ events }) => <StaffTrail events={events} />}</WhenLoaded>
    </Section>
  );
}
