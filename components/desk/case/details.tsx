import type { ReactNode } from "react";
import { moneySchema } from "@/lib/travel/money";
import { listingSchema } from "@/lib/travel/offer";
import { useI18n } from "../../i18n/provider";
import { ListingLine } from "../../options/listing-line";

const INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d.*(?:Z|[+-]\d\d:\d\d)$/;
const DAY = /^\d{4}-\d\d-\d\d$/;
const CODE = /^[a-z]+(?:_[a-z]+)+$/;
/** Ids and positions are for programs. */
const HIDDEN = /^(?:key|handle|positions?|id)$|Ids?$/;

export function labelOf(key: string): string {
  const words = key
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replaceAll("_", " ")
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function entriesOf(details: object): [string, unknown][] {
  return Object.entries(details).filter(([key, value]) => !HIDDEN.test(key) && !isBlank(value));
}

/** Any JSON that a case was opened with, as a reader would lay it out. */
export function Details({ details }: { details: object }): ReactNode {
  return (
    <dl className="space-y-1.5 text-sm">
      {entriesOf(details).map(([key, value]) => (
        <div key={key} className={isBlock(value) ? "space-y-1" : "flex gap-3"}>
          <dt className="w-28 shrink-0 text-muted">{labelOf(key.replace(/^is(?=[A-Z])/, ""))}</dt>
          <dd className="min-w-0 wrap-anywhere whitespace-pre-line">
            <Value value={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Value({ value }: { value: unknown }): ReactNode {
  const { format } = useI18n();
  if (typeof value === "string") {
    if (INSTANT.test(value) && Date.parse(value)) return format.deadline(value);
    if (DAY.test(value) && Date.parse(value)) return format.day(value);
    return CODE.test(value) ? labelOf(value) : value;
  }
  if (typeof value !== "object" || value === null) return value === true ? "Yes" : String(value);
  const money = moneySchema.safeParse(value).data;
  if (money) return format.money(money);
  if (Array.isArray(value)) {
    return value.map((member, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: the members have no identity, and never move
      <div key={index} className={isBlock(member) ? "mb-1.5" : undefined}>
        <Value value={member} />
      </div>
    ));
  }
  const listing = listingSchema.safeParse(value).data;
  return (
    <div className="rounded-xl border px-3 py-2">
      {listing ? <ListingLine listing={listing} /> : <Details details={value} />}
    </div>
  );
}

function isBlock(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(isBlock);
  return typeof value === "object" && value !== null && !moneySchema.safeParse(value).success;
}

function isBlank(value: unknown): boolean {
  return (
    value === null ||
    value === false ||
    value === "" ||
    (Array.isArray(value) && value.length === 0)
  );
}
