"use client";

import { ChevronDown, Mail, Paperclip } from "lucide-react";
import type { ReactNode } from "react";
import { type Inbox, inboxSchema } from "@/lib/platform/mail/schema";
import { useResource } from "../api/use-resource";
import { useSameWorld } from "../api/world";
import { useI18n, useTranslator } from "../i18n/provider";
import { EmptyState } from "../staff/states";
import { buttonClasses } from "../ui/button";
import { TravelerPage } from "./traveler-page";

const REFRESH_MS = 3_000;
/** Only this app's own pages become links, whatever else a mail's text holds. */
const OWN_LINK =
  /^(.*?[:：] ?|)(?:https?:\/\/[^/\s]+)?(\/(?:(?:c|trips|admin|desk)(?:\/[\w-]+)*|(?:reset-password|confirm-address|invitation)#[\w-]+))$/;

export function InboxPage(): ReactNode {
  const w = useTranslator("myTrips");
  const resource = useResource("/api/v1/sandbox/inbox", inboxSchema, { everyMs: REFRESH_MS });
  return (
    <TravelerPage
      title={w("inbox")}
      place="inbox"
      resource={resource}
      whenMissing={
        <EmptyState icon={Mail} title={w("mail.live")}>
          {w("mail.liveHint")}
        </EmptyState>
      }
    >
      {({ mails }) => (
        <div className="space-y-3">
          <p className="text-sm text-muted">{w("mail.note")}</p>
          {mails.length === 0 && (
            <EmptyState icon={Mail} title={w("mail.empty")}>
              {w("mail.emptyHint")}
            </EmptyState>
          )}
          {mails.map((mail, index) => (
            <Letter key={mail.id} mail={mail} isOpen={index === 0} />
          ))}
        </div>
      )}
    </TravelerPage>
  );
}

function Letter({ mail, isOpen }: { mail: Inbox["mails"][number]; isOpen: boolean }): ReactNode {
  const { format } = useI18n();
  const w = useTranslator("myTrips");
  const inWorld = useSameWorld();
  const { subject, to, at, text, attachments } = mail;
  const lines = text.split("\n").map((line, number) => {
    const [, label = line, path] = OWN_LINK.exec(line) ?? [];
    return { number, label, path };
  });
  return (
    <article aria-label={subject} className="card">
      <details open={isOpen} className="group">
        <summary className="flex items-start gap-3 rounded-2xl p-4 sm:px-5">
          <span className="min-w-0 flex-1 wrap-break-word">
            <span className="block font-semibold">{subject}</span>
            <span className="block text-sm text-muted">
              {w("mail.to", { address: to })} · {format.deadline(at)}
            </span>
          </span>
          <ChevronDown className="mt-1 text-muted group-open:rotate-180" />
        </summary>
        <div className="space-y-4 border-t p-4 sm:px-5">
          <div className="wrap-break-word">
            {lines.map(({ number, label, path }) => (
              <p key={number} className={path ? "py-0.5" : "min-h-3"}>
                {label}
                {path && (
                  <a href={inWorld(path)} className="text-accent underline wrap-anywhere">
                    {path}
                  </a>
                )}
              </p>
            ))}
          </div>
          {attachments.map(({ filename, content }) => (
            <a
              key={filename}
              download={filename}
              href={`data:application/octet-stream,${encodeURIComponent(content)}`}
              className={buttonClasses({})}
            >
              <Paperclip />
              {filename}
            </a>
          ))}
        </div>
      </details>
    </article>
  );
}
