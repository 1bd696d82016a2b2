import { KeyRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type StaffRole, staffAnswerSchema } from "@/lib/accounts/staff";
import { type Failure, request } from "../api/request";
import { useInstallation } from "../shell/installation";
import { Button, buttonClasses } from "../ui/button";
import { EmptyState, FailureNotice } from "./states";

const DEFAULT_WORLD = "default";

type Props = { needs: StaffRole; world: string | null; isSignedIn: boolean; onEnter(): void };

/** The ways into a staff page: an account, or in the sandbox one click. */
export function StaffSignIn({ needs, world, isSignedIn, onEnter }: Props): ReactNode {
  const { isSandbox } = useInstallation();
  const [failure, setFailure] = useState<Failure>();
  const signIn = `/sign-in?${new URLSearchParams({ next: location.pathname })}`;

  async function enter(): Promise<void> {
    const door = `/api/v1/sandbox/worlds/${encodeURIComponent(world ?? DEFAULT_WORLD)}/staff`;
    const answer = await request(door, staffAnswerSchema, { role: needs });
    if (answer.kind === "ok") onEnter();
    else setFailure(answer);
  }

  return (
    <EmptyState icon={KeyRound} title={`This page is for an ${needs}`}>
      {isSandbox ? (
        <p>In the sandbox anyone may play one. Your chats as a traveler stay as they are.</p>
      ) : (
        <p>
          {isSignedIn
            ? "Your account does not have that role. An admin can give it to you."
            : "Sign in with an account that has the role."}
        </p>
      )}
      <div className="flex flex-wrap justify-center gap-2 text-ink">
        {isSandbox && (
          <Button look="primary" size="large" onClick={enter}>
            Enter as an {needs}
          </Button>
        )}
        <a
          href={signIn}
          className={buttonClasses({ look: isSandbox ? "outline" : "primary", size: "large" })}
        >
          Sign in
        </a>
      </div>
      {failure && <FailureNotice failure={failure} />}
    </EmptyState>
  );
}
