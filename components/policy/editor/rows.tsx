import { Plus, X } from "lucide-react";
import { type ReactNode, use, useRef } from "react";
import { flushSync } from "react-dom";
import { Button, IconButton } from "../../ui/button";
import { Faults } from "../fields";

type Props<Row> = {
  /** What one row is called: "city cap". */
  noun: string;
  path: string;
  rows: Row[];
  blank: Row;
  onChange(rows: Row[]): void;
  children(row: Row, path: string, change: (edit: Partial<Row>) => void): ReactNode;
};

/** A list that grows and shrinks, and keeps the keyboard's place as it does. */
export function Rows<Row>({ noun, path, rows, blank, onChange, children }: Props<Row>): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const faults = use(Faults);

  function add(): void {
    flushSync(() => onChange([...rows, blank]));
    list.current?.querySelector<HTMLElement>(":scope > fieldset:last-of-type input")?.focus();
  }

  function remove(index: number): void {
    flushSync(() => onChange(rows.toSpliced(index, 1)));
    list.current?.querySelector<HTMLElement>(":scope > button")?.focus();
  }

  return (
    <div ref={list} className="space-y-3">
      {rows.map((row, index) => (
        <fieldset
          // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its place
          key={index}
          aria-label={`${noun} ${index + 1}`}
          className="flex min-w-0 gap-1 rounded-xl border p-3 pr-1"
        >
          <div className="flex min-w-0 flex-1 flex-col gap-3">
            {children(row, `${path}.${index}`, (edit) =>
              onChange(rows.with(index, { ...row, ...edit })),
            )}
            <p className="text-sm text-danger empty:hidden">
              {faults.find((fault) => fault.path === `${path}.${index}`)?.message}
            </p>
          </div>
          <IconButton
            icon={X}
            label={`Remove ${noun} ${index + 1}`}
            onClick={() => remove(index)}
          />
        </fieldset>
      ))}
      <Button onClick={add}>
        <Plus />
        Add a {noun}
      </Button>
    </div>
  );
}
