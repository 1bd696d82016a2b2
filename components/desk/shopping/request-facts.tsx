import type { ReactNode } from "react";
import type { Shop } from "@/lib/desk/schema";
import { Facts } from "../section";

export function RequestFacts({ request }: Pick<Shop, "request">): ReactNode {
  if (request.length === 0)
    return <p className="text-sm text-muted">No trip has been described yet.</p>;
  return (
    <Facts
      facts={request.map(({ label, value, assumed }) => [
        label,
        assumed ? `${value} (assumed)` : value,
      ])}
    />
  );
}
