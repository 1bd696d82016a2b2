import { Search } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import type { CaseFile } from "@/lib/desk/schema";
import { Button } from "../../ui/button";
import { Spinner } from "../../ui/loading";
import { Field } from "../act-dialog";
import { Section } from "../section";
import { Refused, Report, useAct } from "../use-act";
import { OptionRows } from "./option-rows";
import { RequestFacts } from "./request-facts";

/** The agent's own search, and the picks from it that go to the traveler. */
export function Workbench({ file }: { file: CaseFile }): ReactNode {
  const searcher = useAct();
  const proposer = useAct();
  const [query, setQuery] = useState("");
  const [note, setNote] = useState("");
  const [pickedIds, setPickedIds] = useState<string[]>([]);
  const { workbench } = file;
  const optionIds = pickedIds.filter((id) => workbench?.options.some((option) => option.id === id));

  async function search(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (
      !searcher.running &&
      (await searcher.act({ type: "search", text: query.trim() || undefined }))
    )
      setQuery("");
  }
  async function propose(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (proposer.running || optionIds.length === 0) return;
    if (!(await proposer.act({ type: "propose", optionIds, note: note.trim() || undefined })))
      return;
    setPickedIds([]);
    setNote("");
  }

  return (
    <Section title="Search and propose">
      <form onSubmit={search} className="flex items-center gap-2">
        <input
          aria-label="Search in plain words"
          placeholder="“nonstop”, “a day later”, or a whole trip"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          className="control"
        />
        <Button type="submit" look="soft" isBlocked={searcher.running !== null}>
          {searcher.running ? <Spinner /> : <Search />}
          Search
        </Button>
      </form>
      <Refused answer={searcher.answer} />
      {!workbench && (
        <p className="text-sm text-muted">
          Your words change the traveler's request, and an empty search repeats it. They see nothing
          until you propose.
        </p>
      )}
      {workbench && (
        <form
          onSubmit={propose}
          aria-busy={searcher.running !== null}
          className="space-y-3 text-sm"
        >
          <RequestFacts shop={workbench} />
          <p role="status" className="text-muted">
            {workbench.reply}
          </p>
          <OptionRows shop={workbench} picking={{ ids: optionIds, onChange: setPickedIds }} />
          {workbench.options.length > 0 && (
            <>
              <Field
                label="A note to go with them (optional)"
                value={note}
                onChange={(event) => setNote(event.target.value)}
              />
              <Button
                type="submit"
                look="primary"
                isBlocked={optionIds.length === 0 || proposer.running !== null}
              >
                {optionIds.length === 0
                  ? "Tick options to propose"
                  : `Propose ${optionIds.length} to the traveler`}
              </Button>
            </>
          )}
          <Report answer={proposer.answer} />
        </form>
      )}
    </Section>
  );
}
