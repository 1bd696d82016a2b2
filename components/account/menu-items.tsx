import {
  FlaskConical,
  Headset,
  Inbox,
  LogIn,
  LogOut,
  type LucideIcon,
  Luggage,
  ShieldCheck,
  UserRound,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import type { StaffRole } from "@/lib/accounts/staff";
import { defaultOrganizationIdOf } from "@/lib/platform/default-organization";
import type { Answer } from "../api/request";
import { enterAsStaff } from "../api/sandbox";
import { useAnswer } from "../api/use-answer";
import { useTranslator } from "../i18n/provider";
import { useInstallation } from "../shell/installation";
import { Skeleton } from "../ui/loading";
import { changeAccount, loadAccount, signInAddress } from "./api";

const PAGE_OF: Record<StaffRole, string> = { agent: "/desk", admin: "/admin" };

export function MenuItems(props: { world?: string }): ReactNode {
  const w = useTranslator("accountMenu");
  const { isSandbox } = useInstallation();
  const { value, failure } = useAnswer(loadAccount);
  const [isStuck, setIsStuck] = useState(false);
  if (!value && !failure) return <Skeleton className="h-40" />;
  const account = value?.account;
  const world =
    props.world ??
    new URLSearchParams(location.search).get("world") ??
    defaultOrganizationIdOf(true);

  async function goAfter(call: Promise<Answer<unknown>>, address: string): Promise<void> {
    if ((await call).kind === "ok") location.assign(address);
    else setIsStuck(true);
  }
  function enterAs(role: StaffRole): void {
    const page = `${PAGE_OF[role]}?${new URLSearchParams({ world })}`;
    void goAfter(enterAsStaff(role, world), page);
  }
  const role = account?.role ?? "traveler";

  return (
    <div className="divide-y *:py-1.5 *:first:pt-0 *:last:pb-0">
      <div>
        <p className="truncate px-3 pt-2 text-sm font-semibold">{account?.name ?? w("guest")}</p>
        <p className="truncate px-3 pb-1.5 text-xs text-muted">{account?.email}</p>
        <Item icon={Luggage} label={w("trips")} to="/trips" />
        <Item icon={UserRound} label={w("account")} to="/account" />
        {!isSandbox && role !== "traveler" && (
          <Item icon={Headset} label={w("desk")} to={PAGE_OF.agent} />
        )}
        {!isSandbox && role === "admin" && (
          <Item icon={ShieldCheck} label={w("admin")} to={PAGE_OF.admin} />
        )}
        {isSandbox && <Item icon={Inbox} label={w("inbox")} to="/inbox" />}
      </div>
      {isSandbox && (
        <div>
          <p className="eyebrow px-3 py-1.5">{w("play")}</p>
          <Item icon={Headset} label={w("desk")} to={() => enterAs("agent")} />
          <Item icon={ShieldCheck} label={w("admin")} to={() => enterAs("admin")} />
          <Item icon={FlaskConical} label={w("lab")} to="/lab" />
        </div>
      )}
      <div>
        {account ? (
          <Item
            icon={LogOut}
            label={w("signOut")}
            to={() => goAfter(changeAccount("sign-out"), "/")}
          />
        ) : (
          <Item icon={LogIn} label={w("signIn")} to={signInAddress()} />
        )}
        {isStuck && (
          <p role="alert" className="px-3 py-1.5 text-sm text-danger">
            {w("failed")}
          </p>
        )}
      </div>
    </div>
  );
}

type ItemProps = { icon: LucideIcon; label: string; to: string | (() => void) };

const ITEM =
  "flex min-h-10 w-full items-center gap-3 rounded-xl px-3 text-left text-sm hover:bg-sunken";

function Item({ icon: Icon, label, to }: ItemProps): ReactNode {
  const content = (
    <>
      <Icon className="text-muted" />
      {label}
    </>
  );
  return typeof to === "string" ? (
    <a href={to} className={ITEM}>
      {content}
    </a>
  ) : (
    <button type="button" className={ITEM} onClick={to}>
      {content}
    </button>
  );
}
