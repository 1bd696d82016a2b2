import type { QuoteSummary } from "@/lib/booking/summary";
import { type Statement, say } from "@/lib/replies/statement";

export function quoteStatements(quote: QuoteSummary): (Statement | false)[] {
  const { total, dueNow, dueLater, irreversibleParts } = quote;
  return [
    say("checkout.quote", { total }),
    dueNow.minor === 0 && say("checkout.quoteAllLater"),
    dueNow.minor > 0 && dueLater.minor > 0 && say("checkout.quoteSplit", { dueNow, dueLater }),
    irreversibleParts > 1 && say("checkout.quoteIrreversible"),
  ];
}
