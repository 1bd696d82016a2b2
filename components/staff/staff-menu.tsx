import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { type Staff, staffAnswerSchema } from "@/lib/accounts/staff";
import { request } from "../api/request";
import { useInstallation } from "../shell/installation";
import { IconButton } from "../ui/button";

export function StaffMenu({ staff }: { staff: Staff }): ReactNode {
  const { isSandbox } = useInstallation();

  async function leave(): Promise<void> {
    const send = (path: string, method: string): Promise<unknown> =>
      fetch(`/api/v1/${path}`, { method }).catch(() => {});
    // Whoever came by the sandbox's door stays signed in as a traveler. The reload shows the result.
    if (isSandbox) await send("sandbox/staff", "DELETE");
    const stillStaff = await request("/api/v1/staff", staffAnswerSchema);
    if (stillStaff.kind === "ok" && stillStaff.value.staff.userId === staff.userId) {
      await send("account/sign-out", "POST");
    }
    location.reload();
  }

  return (
    <>
      <p className="max-w-24 truncate text-sm font-medium sm:max-w-64">{staff.name}</p>
      <IconButton
        icon={LogOut}
        label={isSandbox ? "Leave this role" : "Sign out"}
        onClick={leave}
      />
    </>
  );
}
