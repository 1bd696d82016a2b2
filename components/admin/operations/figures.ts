import type { Operations, Tally } from "@/lib/audit/operations/schema";
import { HANDOFF_TITLES, REASONS } from "@/lib/cases/reasons";
import { divide, sum } from "@/lib/travel/money";
import { inWords, STAFF_READER } from "../../audit/staff-reader";
import type { Bar } from "../../charts/bar-chart";
import type { Figure } from "../../charts/figures";
import { supplierLabel } from "../../options/wording";

type Chart = { title: string; note: string; bars: Bar[]; empty?: string };

const { format } = STAFF_READER;
const NONE = "–";

const LABELS: Record<string, string> = {
  ...Object.fromEntries(Object.entries(REASONS).map(([reason, { title }]) => [reason, title])),
  ...HANDOFF_TITLES,
  declined: "Card declined",
  not_authenticated: "Bank check failed",
  stopped: "Stopped by the traveler",
  unreachable: "Supplier unreachable",
  passed_on: "Taken over by a new trip",
  passed: "Passed the check",
  blocked: "Blocked",
  failed: "Model did not answer",
};

export function headlinesOf({ conversion, bookings, searches }: Operations): Figure[] {
  const { asked, booked } = conversion;
  const count = searches.reduce((total, it) => total + it.count, 0);
  const costs = searches.map(({ spend }) => spend);
  const spends = [...new Set(costs.map(({ currency }) => currency))].map((currency) =>
    sum(
      costs.filter((cost) => cost.currency === currency),
      currency,
    ),
  );
  const spendOver = (parts: number): string =>
    spends.map((it) => format.money(divide(it, parts))).join(" + ");
  return [
    {
      label: "Conversion",
      value: shareOf(booked, asked),
      note: `${booked} of ${counted(asked, "conversation")}`,
    },
    { label: "Bookings", value: written(bookings), note: "Trips that were confirmed" },
    {
      label: "Searches per booking",
      value: bookings > 0 ? written(count / bookings) : NONE,
      note: `${written(count)} billed in all`,
    },
    {
      label: "Search spend per booking",
      value: (bookings > 0 && spendOver(bookings)) || NONE,
      note: `${spendOver(1) || "Nothing"} in all`,
    },
  ];
}

export function chartsOf(operations: Operations): Chart[] {
  const { conversion, rollbacks, handoffs, withheld, wording, searches, tokens } = operations;
  const steps = [
    ["Asked", conversion.asked],
    ["Saw options", conversion.sawOptions],
    ["Got a quote", conversion.quoted],
    ["Pressed Confirm", conversion.consented],
    ["Booked", conversion.booked],
  ] as const;
  return [
    {
      title: "Conversion",
      note: "Conversations that got this far.",
      bars:
        conversion.asked === 0
          ? []
          : steps.map(([label, value]) => ({
              label,
              value,
              text: `${written(value)} (${shareOf(value, conversion.asked)})`,
            })),
      empty: "Nobody has asked for a trip in this period.",
    },
    {
      title: "Searches and spend",
      note: "Billed searches, with each supplier’s median time.",
      bars: searches.map(({ supplier, count, spend, medianMs }) => ({
        label: `${supplierLabel(supplier)}, ${format.seconds(medianMs)}`,
        value: count,
        text: `${written(count)} (${format.money(spend)})`,
      })),
      empty: "No search was billed.",
    },
    {
      title: "Rollbacks by cause",
      note: "Trips that failed and were undone. One that left the agency with an order counts as written off.",
      bars: barsOf(rollbacks),
      empty: "No trip was rolled back.",
    },
    {
      title: "Handoffs by reason",
      note: "Cases opened for a person.",
      bars: barsOf(handoffs),
      empty: "No case was opened.",
    },
    {
      title: "Withheld options",
      note: `Policy withheld ${written(withheld.offers)} of ${counted(withheld.checked, "offer")} checked. Bars count the lists that each rule cut.`,
      bars: barsOf(withheld.byRule),
      empty: "Nothing was withheld.",
    },
    {
      title: "Blocked model replies",
      note: "Paragraphs that a model worded, and why any were blocked.",
      bars: [
        ...barsOf(wording.byVerdict),
        ...barsOf(wording.blockedFor).map(
          (bar): Bar => ({ ...bar, label: `Blocked: ${bar.label.toLowerCase()}`, tone: "neutral" }),
        ),
      ],
      empty: "No model worded a reply: all came from templates.",
    },
    {
      title: "Model tokens",
      note: "As the model’s server counted them, for reading and wording.",
      bars: [
        { label: "Input", value: tokens.input, text: written(tokens.input) },
        { label: "Output", value: tokens.output, text: written(tokens.output) },
      ].filter(({ value }) => value > 0),
      empty: "No model was used.",
    },
  ];
}

function barsOf(tally: Tally): Bar[] {
  return tally.map(({ key, count }) => ({ label: LABELS[key] ?? inWords(key), value: count }));
}

function written(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 1 });
}

function counted(count: number, noun: string): string {
  return `${written(count)} ${noun}${count === 1 ? "" : "s"}`;
}

function shareOf(part: number, whole: number): string {
  return whole > 0 ? `${written((100 * part) / whole)}%` : NONE;
}
