import { ShieldAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { PartView } from "@/lib/conversation/view/schema";
import type { Shop } from "@/lib/desk/schema";
import { useI18n } from "../../i18n/provider";
import { ListingInFull } from "../../options/listing-in-full";
import { qualified, supplierLabel } from "../../options/wording";

type Props = {
  shop: Shop;
  selected?: string[];
  /** Given where options can be picked. */
  picking?: { ids: string[]; onChange(ids: string[]): void };
};

/** One list for each part, in travel order. */
export function OptionRows(props: Props): ReactNode {
  return props.shop.parts.map((part) => <PartRows key={part.id} part={part} {...props} />);
}

function PartRows({ part, shop, selected = [], picking }: Props & { part: PartView }): ReactNode {
  const i18n = useI18n();
  const options = shop.options.filter(({ partId }) => partId === part.id);
  const withheld = shop.withheld.filter(({ partId }) => partId === part.id);
  if (options.length + withheld.length === 0) return null;
  const toggle = (id: string): void =>
    picking?.onChange(
      picking.ids.includes(id) ? picking.ids.filter((other) => other !== id) : [...picking.ids, id],
    );
  return (
    <>
      <h3 className="text-sm font-semibold">
        {qualified(i18n.t(`options.title.${part.kind}`), part.qualifier, i18n)}
      </h3>
      <ul className="space-y-2 empty:hidden">
        {options.map(({ id, listing, supplier }) => {
          const line = (
            <ListingInFull listing={listing} facts={[supplierLabel(supplier)]}>
              {selected.includes(id) && (
                <p className="font-medium text-accent">Selected by the traveler</p>
              )}
            </ListingInFull>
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
      {withheld.map(({ kind, reason, count }) => (
        <p key={reason} className="flex gap-2 text-sm text-muted">
          <ShieldAlert className="mt-0.5" />
          {count} {kind} {count === 1 ? "option" : "options"} withheld by policy: {reason}
        </p>
      ))}
    </>
  );
}
