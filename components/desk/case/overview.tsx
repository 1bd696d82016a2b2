import Link from "next/link";
import type { ReactNode } from "react";
import type { CaseFile } from "@/lib/desk/schema";
import { inSameWorld } from "../../api/world";
import { useI18n } from "../../i18n/provider";
import { Disclosure } from "../../ui/disclosure";
import { Booking } from "../booking/booking";
import { Payment } from "../booking/payment";
import { REASON_FORMS } from "../reason-forms";
import { type Fact, Facts, Section } from "../section";
import { RequestFacts } from "../shopping/request-facts";
import type { CaseProps } from "../use-act";
import { Details, entriesOf } from "./details";
import { languageName } from "./language";

const STAGES: Record<CaseFile["conversation"]["tripStage"], string> = {
  asking: "Describing the trip",
  choosing: "Choosing",
  reviewing: "At the review",
  booking: "Booking",
  settled: "Finished",
  with_agent: "Waiting for you",
};

const SETTLED_ADVICE = "This has been put right. Resolve the case once nothing more is owed.";

export function Overview({ file, reload }: CaseProps): ReactNode {
  const Form = REASON_FORMS[file.case.reason];
  const { trip, isMine, onScreen, policy } = file;
  return (
    <>
      <Why file={file} />
      {Form && <Form file={file} reload={reload} />}
      {trip && <Booking trip={trip} now={file.now} isMine={isMine} />}
      {trip && <Payment trip={trip} isMine={isMine} />}
      <Section title="Request">
        <RequestFacts shop={onScreen} />
      </Section>
      <Traveler file={file} />
      <Section title="Policy">
        <p className="text-sm font-medium">
          {policy.name === "corporate" ? "Business trip" : "Personal trip"}. It binds your searches
          too.
        </p>
        {policy.rules.length > 0 && (
          <ul className="list-disc space-y-0.5 pl-5 text-sm text-muted">
            {policy.rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        )}
      </Section>
    </>
  );
}

function Why({ file }: { file: CaseFile }): ReactNode {
  const { advice, details, told, others } = file;
  const { closed, isSettled } = file.case;
  const hasDetails = entriesOf(details).length > 0;
  return (
    <Section title="Why it came">
      {told && <p className="border-l-2 border-warning pl-3 text-sm">{told}</p>}
      {hasDetails && !told && <Details details={details} />}
      {!closed && <p className="text-sm font-medium">{isSettled ? SETTLED_ADVICE : advice}</p>}
      {closed?.note && <Details details={{ resolution: closed.note }} />}
      {hasDetails && told && (
        <Disclosure summary="As it stood then">
          <Details details={details} />
        </Disclosure>
      )}
      {others.map(({ id, title, reference }) => (
        <p key={id} className="text-sm text-muted">
          Also open:{" "}
          <Link href={inSameWorld(`/desk/${id}`)} className="font-medium text-accent underline">
            {title} ({reference})
          </Link>
        </p>
      ))}
    </Section>
  );
}

function Traveler({ file }: { file: CaseFile }): ReactNode {
  const { format } = useI18n();
  const { manifest, language, tripStage, quote } = file.conversation;
  const travelers = (manifest?.travelers ?? []).map(
    ({ givenName, familyName, bornOn }, index): Fact => [
      `Traveler ${index + 1}`,
      `${givenName} ${familyName}, born ${bornOn}`,
    ],
  );
  return (
    <Section title="Traveler">
      <Facts
        facts={[
          ["Now", STAGES[tripStage]],
          ["Quote to confirm", quote && format.money(quote.total)],
          ["Writes in", languageName(language)],
          ["Time zone", file.timeZone.replaceAll("_", " ")],
          ["Email", manifest?.contact.email],
          ["Phone", manifest?.contact.phone],
          ...travelers,
        ]}
      />
    </Section>
  );
}
