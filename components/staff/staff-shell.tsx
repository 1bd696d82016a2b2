"use client";

import { createContext, type ReactNode, use, useLayoutEffect } from "react";
import { type Staff, type StaffRole, staffAnswerSchema } from "@/lib/accounts/staff";
import { useResource } from "../api/use-resource";
import { useInstallation } from "../shell/installation";
import { PageFrame, type PageFrameProps } from "../shell/page-frame";
import { useIsHydrated } from "../ui/use-browser";
import { StaffNavigation } from "./navigation";
import { StaffMenu } from "./staff-menu";
import { StaffSignIn } from "./staff-sign-in";
import { WhenLoaded } from "./states";

const StaffContext = createContext<Staff | null>(null);

/** Who is signed in, anywhere inside a `StaffShell`. */
export function useStaff(): Staff {
  const staff = use(StaffContext);
  if (!staff) throw new Error("Only a StaffShell's children have a staff member");
  return staff;
}

type Props = Omit<PageFrameProps, "menu" | "navigation"> & { needs: StaffRole };

/** A page for agents or admins. Its children are shown only to someone who has the role. */
export function StaffShell({ needs, actions, children, ...frame }: Props): ReactNode {
  const identity = useResource(`/api/v1/staff?role=${needs}`, staffAnswerSchema);
  const world = useIsHydrated() ? new URLSearchParams(location.search).get("world") : null;
  const found = identity.failure?.kind === "refused" ? undefined : identity.value?.staff;
  useWorldInAddress(found);

  if (identity.failure?.kind === "refused") {
    const isSignedIn = identity.failure.status === 403;
    return (
      <PageFrame title={frame.title} width="narrow">
        <StaffSignIn
          needs={needs}
          world={world}
          isSignedIn={isSignedIn}
          onEnter={identity.reload}
        />
      </PageFrame>
    );
  }
  return (
    <StaffContext value={found ?? null}>
      <PageFrame
        {...frame}
        actions={found && actions}
        menu={found && <StaffMenu staff={found} />}
        navigation={found && <StaffNavigation staff={found} />}
      >
        <WhenLoaded resource={identity}>{() => children}</WhenLoaded>
      </PageFrame>
    </StaffContext>
  );
}

/** Requests name the world in the address. Without one, another tab could move this one's. */
function useWorldInAddress(staff: Staff | undefined): void {
  const world = useInstallation().isSandbox ? staff?.organizationId : undefined;
  useLayoutEffect(() => {
    const address = new URL(location.href);
    if (!world || address.searchParams.get("world") === world) return;
    address.searchParams.set("world", world);
    history.replaceState(null, "", address);
  }, [world]);
}
