import { KeyRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { StaffRole } from "@/lib/accounts/staff";
import { signInAddress } from "../account/api";
import type { Failure } from "../api/request";
import { enterAsStaff } from "../api/sandbox";
import { useInstallation } from "../shell/installation";
import { Button, buttonClasses } from "../ui/button";
import { EmptyState, FailureNotice } from "./states";

type Props = { needs: StaffRole; world: string | null; isSignedIn: boolean; onEnter(): void };

/** The ways into a staff page: an account, or in the sandbox one click. */
export function StaffSignIn({ needs, world, isSignedIn, onEnter }: Props): ReactNode {
  const { isSandbox } = useInstallation();
  const [failure, setFailure] = useState<Failure>();

  async function enter(): Promise<void> {
    const answer = await enterAsStaff(needs, world);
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
          href={signInAddress()}
          className={buttonClasses({ look: isSandbox ? "outline" : "primary", size: "large" })}
        >
          Sign in
        </a>
      </div>
      {failure && <FailureNotice failure={failure} />}
    </EmptyState>
  );
}
