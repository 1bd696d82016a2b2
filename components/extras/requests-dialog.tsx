import { type ReactNode, useState } from "react";
import type { View } from "@/lib/conversation/view/schema";
import {
  isAssistance,
  REQUEST_KINDS,
  requestTypeSchema,
  type SpecialRequest,
} from "@/lib/travel/special-request";
import { useTurns } from "../chat/use-turns";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { seatedNames } from "./traveler-names";

export function RequestsDialog({ view, onClose }: { view: View; onClose(): void }): ReactNode {
  const i18n = useI18n();
  const { t } = i18n;
  const { send } = useTurns();
  const [requests, setRequests] = useState(view.specialRequests);
  const names = seatedNames(view, i18n);
  const offered = requestTypeSchema.options.filter((type) =>
    view.parts.some(({ kind }) => REQUEST_KINDS[type].includes(kind)),
  );
  const without = (type: SpecialRequest["type"]): SpecialRequest[] =>
    requests.filter((it) => it.type !== type);

  function save(): void {
    const add = requests.filter(
      (request) =>
        !view.specialRequests.some(
          ({ type, traveler }) => type === request.type && traveler === request.traveler,
        ),
    );
    const remove = view.specialRequests
      .map(({ type }) => type)
      .filter((type) => requests.every((it) => it.type !== type));
    if (add.length + remove.length > 0) send({ action: { type: "special_requests", add, remove } });
    onClose();
  }

  return (
    <Dialog title={t("seatsAndBags.requests")} place="reading" onClose={onClose}>
      <div className="min-h-0 overflow-y-auto px-5 pb-3 text-sm">
        <p className="mb-2 text-muted">{t("seatsAndBags.requestsHint")}</p>
        {offered.map((type) => {
          const request = requests.find((it) => it.type === type);
          const label = t(`seatsAndBags.request.${type}`);
          const made = isAssistance(type) ? { type, traveler: 0 } : { type };
          return (
            <div key={type}>
              <label className="flex min-h-11 items-center gap-3">
                <input
                  type="checkbox"
                  className="size-5 shrink-0 accent-accent"
                  checked={!!request}
                  onChange={() => setRequests(request ? without(type) : [...requests, made])}
                />
                {label}
              </label>
              {request && isAssistance(type) && names.length > 1 && (
                <div className="pb-1 pl-8">
                  <select
                    aria-label={t("seatsAndBags.requestFor", { request: label })}
                    className="control"
                    value={request.traveler ?? 0}
                    onChange={({ target }) =>
                      setRequests([...without(type), { type, traveler: Number(target.value) }])
                    }
                  >
                    {names.map((name, place) => (
                      <option key={name + place.toString()} value={place}>
                        {name}
                      </option>
                    ))}
                  </select>
                </div>
              )}
            </div>
          );
        })}
      </div>
      <div className="flex justify-end border-t px-5 py-3">
        <Button look="primary" size="large" onClick={save}>
          {t("seatsAndBags.save")}
        </Button>
      </div>
    </Dialog>
  );
}
