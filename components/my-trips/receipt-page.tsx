"use client";

import { Printer, ReceiptText } from "lucide-react";
import type { ReactNode } from "react";
import { receiptSchema } from "@/lib/itinerary/schema";
import { useResource } from "../api/use-resource";
import { useTranslator } from "../i18n/provider";
import { EmptyState } from "../staff/states";
import { Button } from "../ui/button";
import { ReceiptSheet } from "./receipt-sheet";
import { TravelerPage } from "./traveler-page";

// Paper is white, whatever the screen's theme.
const PRINT_STYLE = `@media print {
  :root, :root[data-theme] { color-scheme: light !important; }
  body { background: none !important; }
}`;

export function ReceiptPage({ tripId }: { tripId: string }): ReactNode {
  return (
    <>
      <style>{PRINT_STYLE}</style>
      <Receipt tripId={tripId} />
    </>
  );
}

function Receipt({ tripId }: { tripId: string }): ReactNode {
  const w = useTranslator("myTrips");
  const resource = useResource(
    `/api/v1/trips/${encodeURIComponent(tripId)}/receipt`,
    receiptSchema,
  );
  return (
    <TravelerPage
      title={w("receipt.title")}
      resource={resource}
      actions={
        resource.value && (
          <Button className="print:hidden" onClick={() => print()}>
            <Printer />
            {w("receipt.print")}
          </Button>
        )
      }
      whenMissing={
        <EmptyState icon={ReceiptText} title={w("receipt.missing")}>
          {w("receipt.missingHint")}
        </EmptyState>
      }
    >
      {(receipt) => <ReceiptSheet receipt={receipt} />}
    </TravelerPage>
  );
}
