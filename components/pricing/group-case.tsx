import type { ReactNode } from "react";
import type { CaseFile } from "@/lib/desk/schema";
import { groupSheetSchema } from "@/lib/servicing/group/agent-schema";
import { useResource } from "../api/use-resource";
import { WhenLoaded } from "../staff/states";
import { GroupHotel } from "./group-hotel";

/** The desk's form for a group enquiry: where each hotel's talks stand, and what it wrote back. */
export function GroupCase({ file, reload }: { file: CaseFile; reload(): void }): ReactNode {
  const path = `/api/v1/desk/cases/${file.case.id}/group`;
  const sheet = useResource(path, groupSheetSchema);
  function onEntered(): void {
    sheet.reload();
    reload();
  }
  return (
    <div className="space-y-3">
      <WhenLoaded resource={sheet}>
        {({ hotels }) =>
          hotels.map((hotel) => (
            <GroupHotel
              key={hotel.stay.property.id}
              {...{ hotel, path, onEntered }}
              canAct={file.isMine}
            />
          ))
        }
      </WhenLoaded>
    </div>
  );
}
