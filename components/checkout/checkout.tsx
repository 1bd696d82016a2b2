import { type ReactNode, useState } from "react";
import type { View } from "@/lib/conversation/view/schema";
import { CancelReview } from "./cancel-review";
import { QuoteReview } from "./quote-review";
import { TravelerForm } from "./traveler-form";

type Props = { view: View; onChange(partId: string): void };

export function Checkout({ view, onChange }: Props): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const { party, quote } = view;
  if (quote?.purpose === "cancel") return <CancelReview quote={quote} view={view} />;
  if (quote && !isEditing) {
    return (
      <QuoteReview
        quote={quote}
        view={view}
        onChange={onChange}
        onEditTravelers={() => setIsEditing(true)}
      />
    );
  }
  return party && <TravelerForm party={party} view={view} onDone={() => setIsEditing(false)} />;
}
