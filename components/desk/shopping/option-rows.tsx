import { ShieldAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Shop } from "@/lib/desk/schema";
import { useI18n } from "../../i18n/provider";
import { ListingLine } from "../../options/listing-line";
import { cancellationOf, productOf, supplierLabel } from "../../options/wording";

type Props = {
  shop: Shop;
  selected?: string[];
  /** Given where options can be picked. */
  picking?: { ids: string[]; onChange(ids: string[]): void };
};

export function OptionRows({ shop, selected = [], picking }: Props): ReactNode {
  const i18n = useI18n();
  const toggle = (id: string): void =>
    picking?.onChange(
      picking.ids.includes(id) ? picking.ids.filter((other) => other !== id) : [...picking.ids, id],
    );
  return (
    <>
      <ul className="space-y-2 empty:hidden">
        {shop.options.map(({ id, listing, supplier }) => {
          const line = (
            <ListingLine listing={listing}>
              <p className="text-muted">
                {[
                  listing.kind === "hotel" &&
                    listing.property.stars &&
                    `${listing.property.stars} stars`,
                  productOf(listing, i18n),
                  cancellationOf(listing, i18n),
                  supplierLabel(supplier),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
              {selected.includes(id) && (
                <p className="font-medium text-accent">Selected by the traveler</p>
              )}
            </ListingLine>
          );
          return (
            <li key={id}>
              {picking ? (
                <label className="flex cursor-pointer items-center gap-3 rounded-xl border p-3 hover:border-edge has-checked:border-accent">
                  <input
                    type="checkbox"
                    checked={picking.ids.includes(id)}
                    onChange={() => toggle(id)}
                    className="size-4.5 shrink-0 accent-accent"
                  />
                  {line}
                </label>
              ) : (
                <div className="rounded-xl border p-3">{line}</div>
              )}
            </li>
          );
        })}
      </ul>
      {shop.withheld.map(({ kind, reason, count }) => (
        <p key={kind + reason} className="flex gap-2 text-sm text-muted">
          <ShieldAlert className="mt-0.5" />
          {count} {kind} {count === 1 ? "option" : "options"} withheld by policy: {reason}
        </p>
      ))}
    </>
  );
}
