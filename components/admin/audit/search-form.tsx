import { Search } from "lucide-react";
import { useSearchParams } from "next/navigation";
import type { ReactNode, SubmitEvent } from "react";
import { TextField } from "../../account/text-field";
import { Button } from "../../ui/button";
import { changed } from "./address";

export function SearchForm(): ReactNode {
  const query = useSearchParams();
  const field = (name: string): { name: string; defaultValue: string } => ({
    name,
    defaultValue: query.get(name) ?? "",
  });

  function search(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget)].map(([name, it]) => [
      name,
      String(it).trim(),
    ]);
    history.pushState(null, "", changed(query, { ...Object.fromEntries(fields), page: "" }));
  }

  return (
    <search>
      <form
        onSubmit={search}
        className="card grid items-end gap-3 p-4 sm:grid-cols-2 md:grid-cols-[1fr_10.5rem_10.5rem_auto]"
      >
        <div className="sm:max-md:col-span-2">
          <TextField
            {...field("q")}
            type="search"
            maxLength={200}
            label="Locator or traveler"
            placeholder="Locator, ticket, name or email"
          />
        </div>
        <TextField {...field("from")} type="date" max="9999-12-31" label="From (UTC)" />
        <TextField {...field("to")} type="date" max="9999-12-31" label="To (UTC)" />
        <Button type="submit" look="primary" className="h-11 sm:max-md:col-span-2">
          <Search />
          Search
        </Button>
      </form>
    </search>
  );
}
