"use client";

import { UserRoundSearch } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Role, roleSchema } from "@/lib/accounts/account-schema";
import { type Member, memberSchema, peopleSchema } from "@/lib/accounts/people-schema";
import { TextField } from "../../account/text-field";
import { type Failure, request } from "../../api/request";
import { useResource } from "../../api/use-resource";
import { useInstallation } from "../../shell/installation";
import { StaffShell, useStaff } from "../../staff/staff-shell";
import { EmptyState, FailureNotice, WhenLoaded } from "../../staff/states";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";

const PEOPLE = "/api/v1/admin/people";
const ROLE_NAMES: Record<Role, string> = { traveler: "Traveler", agent: "Agent", admin: "Admin" };

export function PeoplePage(): ReactNode {
  return (
    <StaffShell needs="admin" title="People">
      <People />
    </StaffShell>
  );
}

function People(): ReactNode {
  const { organizationId } = useStaff();
  const { isSandbox } = useInstallation();
  const [q, setQ] = useState("");
  const found = useResource(`${PEOPLE}?${new URLSearchParams({ q })}`, peopleSchema);
  const signUp = `/sign-in?new=1${isSandbox ? `&world=${organizationId}` : ""}`;
  return (
    <>
      <p className="max-w-3xl text-muted">
        An agent works the desk. An admin can also change policy and pricing, decide exceptions,
        read every trail and give roles. A colleague first{" "}
        <a href={signUp} className="text-accent underline underline-offset-2">
          creates an account
        </a>
        . Email addresses are not verified, so ask them before you give a role.
      </p>
      <search className="block max-w-sm">
        <TextField
          type="search"
          label="Name or email"
          maxLength={254}
          value={q}
          onChange={({ target }) => setQ(target.value)}
        />
      </search>
      <WhenLoaded resource={found}>
        {({ people, total }) =>
          people.length === 0 ? (
            <EmptyState icon={UserRoundSearch} title="Nobody matches">
              Only people with an account in your organization are listed.
            </EmptyState>
          ) : (
            <>
              <ul aria-label="People" className="card divide-y">
                {people.map((member) => (
                  <Row key={member.userId} member={member} />
                ))}
              </ul>
              {total > people.length && (
                <p className="text-sm text-muted">
                  The first {people.length} of {total}. Search to find the others.
                </p>
              )}
            </>
          )
        }
      </WhenLoaded>
    </>
  );
}

/** A choice waits for Save, since arrow keys pass through every role on the way to one. */
function Row({ member }: { member: Member }): ReactNode {
  const { userId, name, email } = member;
  const isSelf = userId === useStaff().userId;
  const [role, setRole] = useState(member.role);
  const [saved, setSaved] = useState<Role>();
  const [failure, setFailure] = useState<Failure>();
  const isChanged = role !== (saved ?? member.role);

  async function save(): Promise<void> {
    const answer = await request(`${PEOPLE}/${userId}`, memberSchema, { role }, "PUT");
    setFailure(answer.kind === "ok" ? undefined : answer);
    if (answer.kind === "ok") setSaved(answer.value.role);
  }

  return (
    <li className="space-y-2 px-4 py-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
          <p className="font-medium">
            {name} {isSelf && <Badge>You</Badge>}
          </p>
          <p className="text-sm text-muted">{email ?? "Entered through the sandbox"}</p>
        </div>
        {isSelf ? (
          <p className="text-sm text-muted">Admin. Only another admin can change that.</p>
        ) : (
          <>
            <p role="status" className="text-sm text-accent max-sm:order-last">
              {saved && !isChanged && "Saved"}
            </p>
            <select
              aria-label={`Role of ${name}`}
              className="control max-w-36"
              value={role}
              onChange={({ target }) => setRole(roleSchema.parse(target.value))}
            >
              {roleSchema.options.map((option) => (
                <option key={option} value={option}>
                  {ROLE_NAMES[option]}
                </option>
              ))}
            </select>
            <Button
              aria-label={`Save the role of ${name}`}
              look={isChanged ? "primary" : "outline"}
              isBlocked={!isChanged}
              onClick={save}
            >
              Save
            </Button>
          </>
        )}
      </div>
      {failure && <FailureNotice failure={failure} />}
    </li>
  );
}
