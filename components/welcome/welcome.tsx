import { BedDouble, LifeBuoy, type LucideIcon, Plane, Sparkles, TreePalm } from "lucide-react";
import type { ReactNode } from "react";
import type { Policies } from "../api/conversations";
import type { Example, OpeningChoices } from "../chat/use-opening";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { PolicyInBrief, PolicySwitch } from "../panel/policy";
import { classes } from "../ui/classes";
import { useIsHydrated } from "../ui/use-browser";
import { MembersOnly } from "./members-only";

const EXAMPLES = [
  { name: "work", icon: Plane, policy: undefined },
  { name: "landmark", icon: BedDouble, policy: undefined },
  { name: "family", icon: TreePalm, policy: "leisure" },
] as const;

const FLIGHT_EXAMPLES = [
  { name: "workFlight", icon: Plane, policy: undefined },
  { name: "familyFlight", icon: TreePalm, policy: "leisure" },
] as const;

type Props = { offered: Policies | null; opening: OpeningChoices; composer: ReactNode };

export function Welcome({ offered, opening, composer }: Props): ReactNode {
  const { t } = useI18n();
  const { send } = useTurns();
  const { rules, personalTrips, isMember } =
    offered?.policies.find(({ name }) => name === opening.policy) ?? offered?.policies[0] ?? {};

  const lacks = (["hotel", "car"] as const).filter(
    (kind) => offered?.sells.includes(kind) === false,
  );
  const examples = lacks.includes("hotel") ? FLIGHT_EXAMPLES : EXAMPLES;

  function start(example: Example): void {
    opening.pick(example);
    void send({ text: example.text });
  }

  if (offered?.access === "none") return <MembersOnly />;
  return (
    <div className="relative flex flex-1 overflow-y-auto">
      <div className="m-auto w-full max-w-3xl px-4 pt-4 pb-10 sm:px-6 sm:pb-16">
        <p className="mx-auto mb-4 flex w-fit items-center gap-1.5 rounded-full bg-accent-soft px-3 py-1 text-sm font-medium text-accent">
          <Sparkles />
          {t("welcome.aiNotice")}
        </p>
        <h1 className="text-center text-[2rem] leading-[1.1] font-semibold tracking-[-0.03em] text-balance sm:text-5xl">
          {t("welcome.title")}
        </h1>
        <p className="mx-auto mt-4 mb-8 max-w-xl text-center text-base text-balance text-muted sm:text-lg">
          {t("welcome.promise", { lacks: lacks[0] ?? "nothing" })}
        </p>
        {composer}
        <div className="mt-5 flex flex-col items-center gap-2">
          <PolicySwitch
            policy={opening.policy}
            personalTrips={personalTrips}
            isMember={isMember}
            onChange={opening.setPolicy}
          />
          <div className="min-h-7 content-center px-2">
            {rules && <PolicyInBrief rules={rules} />}
          </div>
        </div>
        <ul aria-label={t("welcome.examples")} className="mt-5 grid gap-3 sm:grid-cols-2">
          {offered?.sandbox !== false && (
            <ExampleCard
              isFeatured
              icon={LifeBuoy}
              title={t("tour.title")}
              text={t("tour.pitch")}
              onPick={() => start({ text: t("welcome.work.text"), isTour: true })}
            />
          )}
          {examples
            .filter(({ policy }) => !policy || personalTrips !== false)
            .map(({ name, icon, policy }) => (
              <ExampleCard
                key={name}
                icon={icon}
                title={t(`welcome.${name}.title`)}
                text={t(`welcome.${name}.text`)}
                onPick={() => start({ text: t(`welcome.${name}.text`), policy })}
              />
            ))}
        </ul>
        <p className="mt-7 text-center text-sm text-balance text-muted">{t("welcome.consent")}</p>
        <p className="mt-2 min-h-7 text-center text-sm">
          {offered?.sandbox && (
            <a href="/lab" className="inline-block py-1 font-medium text-accent underline">
              {t("welcome.lab")}
            </a>
          )}
        </p>
      </div>
    </div>
  );
}

type ExampleProps = {
  icon: LucideIcon;
  title: string;
  text: string;
  isFeatured?: boolean;
  onPick(): void;
};

function ExampleCard({ icon: Icon, title, text, isFeatured, onPick }: ExampleProps): ReactNode {
  const isHydrated = useIsHydrated();
  return (
    <li>
      <button
        type="button"
        disabled={!isHydrated}
        onClick={onPick}
        className="card flex size-full items-start gap-3.5 p-4 text-left transition-colors hover:border-accent"
      >
        <span
          className={classes(
            "grid size-10 shrink-0 place-items-center rounded-xl",
            isFeatured ? "bg-accent text-on-accent" : "bg-accent-soft text-accent",
          )}
        >
          <Icon className="size-5" />
        </span>
        <span>
          <span className="block font-semibold">{title}</span>{" "}
          <span className="mt-0.5 block text-sm text-muted">{text}</span>
        </span>
      </button>
    </li>
  );
}
