import { Check, Luggage } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Action } from "@/lib/commands/action";
import type { CommandOf } from "@/lib/commands/command";
import type { ExtraView, View } from "@/lib/conversation/view/schema";
import { withExtras } from "@/lib/travel/extras/price";
import { type FlightListing, routesOf } from "@/lib/travel/offer";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { BagCounters } from "./bag-counters";
import { SeatPicker } from "./seat-picker";
import { seatedNames } from "./traveler-names";

type Props = { view: View; partId: string; flight: FlightListing; onClose(): void };

/** Nothing is sent until Save, so looking around costs no turn. */
export function SeatsAndBagsDialog({ view, partId, flight, onClose }: Props): ReactNode {
  const i18n = useI18n();
  const { t, format } = i18n;
  const { send } = useTurns();
  const onSale = view.extras.filter((extra) => extra.partId === partId);
  const [picked, setPicked] = useState(() =>
    onSale.filter(({ id }) => view.selectedExtras.includes(id)),
  );
  const maps = view.seatMaps.filter((map) => map.partId === partId);
  const [tab, setTab] = useState<number | "bags">(maps[0]?.segment ?? "bags");
  const names = seatedNames(view, i18n);
  const routes = routesOf(flight);
  const seatsOn = (segment: number): ExtraView[] =>
    picked.filter((it) => it.type === "seat" && it.segment === segment);

  function act(action: Action): void {
    send({ action });
    onClose();
  }
  const others = view.selectedExtras.filter((id) => onSale.every((extra) => extra.id !== id));
  const save: CommandOf<"extras"> = {
    type: "extras",
    extraIds: [...others, ...picked.map(({ id }) => id)],
  };
  const picking = { onSale, picked, names, onChange: setPicked };

  return (
    <Dialog title={t("seatsAndBags.title")} place="reading" onClose={onClose}>
      <fieldset
        aria-label={t("seatsAndBags.tabs")}
        className="flex flex-wrap gap-1.5 border-b px-4 pb-3"
      >
        {routes.map((route, segment) => (
          <Tab
            key={route + segment.toString()}
            isOpen={tab === segment}
            onOpen={() => setTab(segment)}
          >
            {seatsOn(segment).length === names.length && <Check />}
            {route}
          </Tab>
        ))}
        <Tab isOpen={tab === "bags"} onOpen={() => setTab("bags")}>
          <Luggage />
          {t("seatsAndBags.bags")}
        </Tab>
      </fieldset>
      {tab === "bags" ? (
        <BagCounters
          {...picking}
          included={flight.checkedBags}
          onOtherFare={(count) =>
            act({ type: "commands", commands: [save, { type: "set_bags", count, isEach: true }] })
          }
        />
      ) : (
        <SeatPicker
          key={tab}
          {...picking}
          map={maps.find(({ segment }) => segment === tab)}
          route={routes[tab] ?? ""}
          onPickForUs={() => act({ type: "commands", commands: [save, { type: "choose_seats" }] })}
        />
      )}
      <div className="flex items-center justify-between gap-3 border-t px-5 py-3">
        <p role="status" className="text-xs text-muted">
          {t("seatsAndBags.flightTotal")}{" "}
          <span className="block text-lg leading-6 font-semibold text-ink tabular-nums">
            {format.money(withExtras(flight, picked).price.total)}
          </span>
        </p>
        <Button look="primary" size="large" onClick={() => act(save)}>
          {t("seatsAndBags.save")}
        </Button>
      </div>
    </Dialog>
  );
}

type TabProps = { isOpen: boolean; onOpen(): void; children: ReactNode };

function Tab({ isOpen, onOpen, children }: TabProps): ReactNode {
  return (
    <Button
      look={isOpen ? "primary" : "outline"}
      aria-pressed={isOpen}
      className="gap-1! px-2.5!"
      onClick={onOpen}
    >
      {children}
    </Button>
  );
}
