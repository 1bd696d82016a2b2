import { Plus } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { Action } from "@/lib/commands/action";
import type { ItineraryEntry } from "@/lib/conversation/view/schema";
import { maskCardNumbers } from "@/lib/travel/card-numbers";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { Labelled } from "../ui/labelled";
import { InlineForm } from "./inline-form";

const FIELDS = {
  hotel: { place: "text", checkIn: "date", checkOut: "date" },
  flight: { from: "text", to: "text", date: "date" },
} as const;
type Addable = keyof typeof FIELDS;
type Field = { [K in Addable]: keyof (typeof FIELDS)[K] }[Addable];

type Props = { itinerary: ItineraryEntry[] };

export function AddEntry({ itinerary }: Props): ReactNode {
  const { t } = useI18n();
  const [adding, setAdding] = useState<Addable | null>(null);
  const opener = useRef<HTMLElement>(null);

  function close(): void {
    setAdding(null);
    opener.current?.focus();
  }

  return (
    <div>
      <div className="flex flex-wrap gap-1.5">
        {(["hotel", "flight"] as const).map((kind) => (
          <Button
            key={kind}
            aria-expanded={kind === adding}
            onClick={(event) => {
              opener.current = event.currentTarget;
              setAdding(kind === adding ? null : kind);
            }}
            className="flex-auto gap-1!"
          >
            <Plus className="text-accent" />
            {t(`panel.add.${kind}`)}
          </Button>
        ))}
      </div>
      {adding && <AddForm key={adding} kind={adding} itinerary={itinerary} onClose={close} />}
    </div>
  );
}

function AddForm({
  kind,
  itinerary,
  onClose,
}: Props & { kind: Addable; onClose(): void }): ReactNode {
  const { t } = useI18n();
  const { send } = useTurns();

  async function add(form: FormData): Promise<void> {
    const read = (field: Field): string => maskCardNumbers(String(form.get(field)));
    const action: Action =
      kind === "hotel"
        ? {
            type: "add_part",
            kind,
            wishes: { place: read("place"), checkIn: read("checkIn"), checkOut: read("checkOut") },
          }
        : additionOfLeg(itinerary, { from: read("from"), to: read("to"), date: read("date") });
    if (await send({ action })) onClose();
  }

  return (
    <InlineForm
      label={t(`panel.add.${kind}`)}
      submitLabel={t("panel.add.submit")}
      onSubmit={add}
      onClose={onClose}
    >
      {Object.entries(FIELDS[kind]).map(([field, type]) => (
        <Labelled key={field} label={t("panel.field", { field })} isQuiet>
          {(ties) => (
            <input
              {...ties}
              name={field}
              type={type}
              required
              pattern=".*\S.*"
              maxLength={200}
              autoComplete="off"
              className="control"
            />
          )}
        </Labelled>
      ))}
    </InlineForm>
  );
}

/** The leg joins the first ticket, in its place by date. */
function additionOfLeg(
  itinerary: ItineraryEntry[],
  wishes: Record<"from" | "to" | "date", string>,
): Action {
  const partId = itinerary.find(({ kind }) => kind === "flight")?.partId;
  if (!partId) return { type: "add_part", kind: "flight", legs: [wishes] };
  const days = itinerary.flatMap((entry) =>
    entry.partId === partId ? [entry.start, entry.end] : [],
  );
  const leg = days.filter((day) => day && day <= wishes.date).length;
  return { type: "add_leg", partId, leg, wishes };
}
