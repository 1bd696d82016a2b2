import { type ReactNode, useState } from "react";
import type { ByHand } from "@/lib/booking/repair-state";
import type { OrderFile } from "@/lib/desk/schema";
import { ActDialog, Field } from "../act-dialog";
import type { Actor } from "../use-act";

export const BY_HAND: Record<ByHand["how"], { label: string; meaning: string }> = {
  cancelled: {
    label: "Cancelled with the supplier",
    meaning: "By phone or in their own terminal. Where their record can be read, it has to agree.",
  },
  never_booked: {
    label: "Never booked",
    meaning: "The supplier has told you that it has no such booking.",
  },
  written_off: {
    label: "Written off",
    meaning:
      "The agency bears the cost. Its seats or room are given back for good, where they can be.",
  },
};

type Props = { order: OrderFile; actor: Actor; onClose(): void };

export function AttachDialog({ order, actor, onClose }: Props): ReactNode {
  const { position, supplierName, reference } = order;
  return (
    <ActDialog
      title="Attach a locator"
      submit="Verify and attach"
      actor={actor}
      onSubmit={(field) => actor.act({ type: "attach", position, locator: field("locator") })}
      onClose={onClose}
    >
      <Field
        required
        name="locator"
        label={`${supplierName} locator`}
        autoCapitalize="characters"
        hint={`It is attached only if ${supplierName}'s record carries our reference ${reference}.`}
      />
    </ActDialog>
  );
}

export function RecordDialog({ order: { position, tools }, actor, onClose }: Props): ReactNode {
  const [how, setHow] = useState(tools.record[0] ?? "cancelled");
  return (
    <ActDialog
      title="Settle by hand"
      submit="Record it"
      actor={actor}
      onSubmit={(field) =>
        actor.act({ type: "record", position, how, evidence: field("evidence") || undefined })
      }
      onClose={onClose}
    >
      <fieldset className="space-y-3">
        <legend className="sr-only">What happened</legend>
        {tools.record.map((choice) => (
          <label key={choice} className="flex gap-3">
            <input
              type="radio"
              name="how"
              checked={how === choice}
              onChange={() => setHow(choice)}
              className="mt-0.5 size-4 shrink-0 accent-accent"
            />
            <span>
              <span className="block font-medium">{BY_HAND[choice].label}</span>
              <span className="text-muted">{BY_HAND[choice].meaning}</span>
            </span>
          </label>
        ))}
      </fieldset>
      {how === "cancelled" && (
        <Field
          required
          name="evidence"
          label="Supplier's cancellation reference"
          maxLength={80}
          hint="The traveler is given it."
        />
      )}
    </ActDialog>
  );
}
