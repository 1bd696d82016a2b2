import type { ReactNode } from "react";
import { airlineName } from "@/lib/travel/airlines";
import type { RequestSummary } from "@/lib/travel/request-summary";
import { useTranslator } from "../i18n/provider";
import type { AuditEvent } from "./events";
import { explain } from "./explain";
import type { Reader } from "./reader";
import { headingOf, sentenceOf } from "./sentences";
import { Entries } from "./timeline";

type Props = { events: AuditEvent[]; messageSeq: number; reader: Reader };

/** "Why did it say that?": message, parsed request, supplier calls, rule and wording. */
export function Explanation({ events, messageSeq, reader }: Props): ReactNode {
  const w = useTranslator("explanation");
  const found = explain(events, messageSeq);
  if (!found) return <p className="text-sm text-muted">{w("notFound")}</p>;
  const { reply, prompt, understood, work, policy, withheldBy } = found;
  const rules = reader.format.list(withheldBy.map((rule) => w("rule", { rule })));
  const unprompted = w(messageSeq === 1 ? "opening" : "unprompted");
  return (
    <div className="space-y-4 text-sm wrap-anywhere">
      <blockquote className="rounded-xl bg-sunken px-3.5 py-2.5 text-muted">
        <p className="line-clamp-2">{reply.personal?.text}</p>
      </blockquote>
      <Part title={w("prompt")}>{prompt ? headingOf(prompt, reader) : unprompted}</Part>
      {understood && (
        <Part title={w("understood")}>
          {found.parts.length === 0 && <p>{w("noTrip")}</p>}
          {found.parts.map((part) => (
            <Request key={JSON.stringify(part)} request={part} reader={reader} />
          ))}
          {!!understood.data.asks?.length && (
            <p>{w("missing", { count: understood.data.asks.length })}</p>
          )}
          {understood.data.fellBackBecause && <p>{w("fellBack")}</p>}
          <p className="text-muted">{sentenceOf({ event: understood, count: 1 }, reader)}</p>
        </Part>
      )}
      {policy && (
        <Part title={w("rules")}>
          <p>{reader.t("audit.policy", policy)}</p>
          {withheldBy.length > 0 && <p>{w("withheldBy", { rules })}</p>}
        </Part>
      )}
      <Part title={w("wording")}>
        <p>{w("wordedBy", { by: reply.data.wordedBy ?? "template" })}</p>
        {found.wasWordingBlocked && <p>{w("blocked")}</p>}
      </Part>
      <Part title={w("work")}>
        {work.length > 0 ? <Entries entries={work} reader={reader} /> : w("noWork")}
      </Part>
    </div>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="space-y-1">
      <h3 className="eyebrow">{title}</h3>
      {children}
    </section>
  );
}

function Request({ request, reader }: { request: RequestSummary; reader: Reader }): ReactNode {
  const w = useTranslator("explanation");
  const { flight, hotel, car } = request;
  const { format } = reader;
  const days = (first?: string, last?: string): string | undefined =>
    first && (last ? format.dayRange(first, last) : format.day(first));
  const lines = {
    flight: flight && [
      `${flight.from ?? "?"} → ${flight.to ?? "?"}`,
      days(flight.departDate, flight.returnDate),
      flight.travelers && w("people", { count: flight.travelers }),
      flight.cabin && w("cabin", { cabin: flight.cabin }),
      flight.airline && airlineName(flight.airline),
      flight.nonstop && w("nonstop"),
    ],
    hotel: hotel && [
      hotel.city ?? "?",
      days(hotel.checkIn, hotel.checkOut),
      hotel.adults && w("people", { count: hotel.adults + (hotel.children ?? 0) }),
      hotel.stars && w("stars", { count: hotel.stars }),
      hotel.maxNightly && w("nightly", { amount: format.money(hotel.maxNightly) }),
    ],
    car: car && [car.city ?? "?", days(car.pickUpDate, car.dropOffDate)],
  };
  const kinds = (["flight", "hotel", "car"] as const).filter((kind) => lines[kind]);
  return kinds.map((kind) => (
    <p key={kind}>
      <span className="mr-2 font-medium">{w(kind)}</span> {lines[kind]?.filter(Boolean).join(" · ")}
    </p>
  ));
}
