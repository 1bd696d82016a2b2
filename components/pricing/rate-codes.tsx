import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../ui/button";
import type { Flaws, PricingDraft } from "./draft";
import { TextField } from "./text-field";

type Codes = PricingDraft["rateCodes"];
type Props = { codes: Codes; flaws: Flaws; onChange(codes: Codes): void };

export function RateCodes({ codes, flaws, onChange }: Props): ReactNode {
  const edit = (row: number, change: Partial<Codes[number]>): void =>
    onChange(codes.map((one) => (one.row === row ? { ...one, ...change } : one)));
  const nextRow = Math.max(-1, ...codes.map(({ row }) => row)) + 1;
  return (
    <div className="space-y-3">
      {codes.length === 0 && (
        <p className="text-sm text-muted">No codes: searches ask for public rates only.</p>
      )}
      {codes.map(({ row, supplier, code, name }, at) => (
        <fieldset
          key={row}
          className="grid items-start gap-3 border-b pb-3 sm:grid-cols-[8rem_1fr_1fr_auto]"
        >
          <legend className="sr-only">Rate code {at + 1}</legend>
          <label className="block space-y-1 text-sm font-medium">
            <span className="block">Supplier</span>
            <select
              className="control font-normal"
              value={supplier}
              onChange={(event) => edit(row, { supplier: event.target.value })}
            >
              <option value="sabre">Sabre</option>
              <option value="duffel">Duffel</option>
            </select>
          </label>
          <TextField
            label="Code"
            value={code}
            placeholder={supplier === "sabre" ? "ACM" : "nre_0000…"}
            error={flaws[`rateCodes.${at}.code`]}
            onChange={(code) => edit(row, { code })}
          />
          <TextField
            label="Name (optional)"
            value={name}
            error={flaws[`rateCodes.${at}.name`]}
            onChange={(name) => edit(row, { name })}
          />
          <IconButton
            icon={Trash2}
            label={`Remove ${code || "this code"}`}
            className="justify-self-end sm:mt-6.5"
            onClick={() => onChange(codes.filter((one) => one.row !== row))}
          />
        </fieldset>
      ))}
      <Button
        onClick={() =>
          onChange([...codes, { row: nextRow, supplier: "sabre", code: "", name: "" }])
        }
      >
        <Plus />
        Add a code
      </Button>
    </div>
  );
}
