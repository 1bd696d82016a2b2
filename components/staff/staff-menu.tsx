import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import type { Staff } from "@/lib/accounts/staff";
import { useInstallation } from "../shell/installation";
import { IconButton } from "../ui/button";

export function StaffMenu({ staff }: { staff: Staff }): ReactNode {
  const { isSandbox } = useInstallation();

  async function leave(): Promise<void> {
    const [path, method] = isSandbox
      ? ["/api/v1/sandbox/staff", "DELETE"]
      : ["/api/v1/account/sign-out", "POST"];
    // The reload shows whether it worked.
    await fetch(path, { method }).catch(() => {});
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
