"use client";

import { UserRoundSearch } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Role, roleSchema } from "@/lib/accounts/account-schema";
import { type Member, memberSchema, peopleSchema } from "@/lib/accounts/people-schema";
import { TextField } from "../../account/text-field";
import { type Failure, request } from "../../api/request";
import { useResource } from "../../api/use-resource";
import { StaffShell, useStaff } from "../../staff/staff-shell";
import { EmptyState, FailureNotice, WhenLoaded } from "../../staff/states";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";
import { Invitations } from "./invitations";
import { ROLE_NAMES, RoleOptions } from "./roles";

const PEOPLE = "/api/v1/admin/people";

export function PeoplePage(): ReactNode {
  return (
    <StaffShell needs="admin" title="People">
      <People />
    </StaffShell>
  );
}

function People(): ReactNode {
  const [q, setQ] = useState("");
  const found = useResource(`${PEOPLE}?${new URLSearchParams({ q })}`, peopleSchema);
  return (
    <>
      <p className="max-w-3xl text-muted">
        A traveler books under your policy, at your negotiated rates. An agent also works the desk.
        An admin can also change policy and pricing, decide exceptions, read every trail and give
        roles.
      </p>
      <Invitations />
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
  const { userId, name, email, isApproved, isConfirmed } = member;
  const isSelf = userId === useStaff().userId;
  const [role, setRole] = useState(roleOf(member));
  const [saved, setSaved] = useState<Role | "none">();
  const [failure, setFailure] = useState<Failure>();
  const isChanged = role !== (saved ?? roleOf(member));

  async function save(): Promise<void> {
    const change = role === "none" ? { role: "traveler", isApproved: false } : { role };
    const answer = await request(`${PEOPLE}/${userId}`, memberSchema, change, "PUT");
    setFailure(answer.kind === "ok" ? undefined : answer);
    if (answer.kind === "ok") setSaved(roleOf(answer.value));
  }

  return (
    <li className="space-y-2 px-4 py-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
          <p className="font-medium">
            {name} {isSelf && <Badge>You</Badge>}{" "}
            {!isConfirmed && <Badge tone="warning">Address not confirmed</Badge>}{" "}
            {!isApproved && member.role !== "traveler" && !saved && (
              <Badge tone="warning">{ROLE_NAMES[member.role]}, to be approved again</Badge>
            )}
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
              className="control max-w-40"
              value={role}
              onChange={({ target }) => setRole(roleSchema.safeParse(target.value).data ?? "none")}
            >
              <option value="none">Not a member</option>
              <RoleOptions />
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

function roleOf({ role, isApproved }: Member): Role | "none" {
  return isApproved ? role : "none";
}
