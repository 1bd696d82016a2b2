import { createTransport, type Transporter } from "nodemailer";
import { HOUR_MS, MINUTE_MS } from "@/lib/travel/time";
import type { Mail as MailRow } from "../database/generated/client";
import type { Scope } from "../scope";
import type { SweepContext } from "../workflows";
import { attachmentSchema } from "./schema";

const BATCH = 20;
const SILENCE_MS = 20_000;
/** Far longer than a send can take, so only a dead sender's mail is tried by another. */
const LEASE_MS = 10 * MINUTE_MS;
/** With the pauses below, about a day. */
const MAX_TRIES = 30;
const FIRST_PAUSE_MS = 30_000;

type Smtp = NonNullable<Scope["settings"]["smtp"]>;

/** Sends the mail that is due. Sweeps may overlap, in one process or in several. */
export async function deliverMail({ db, scopeFor, organizationId }: SweepContext): Promise<void> {
  const due = await db.mail.findMany({
    where: { organizationId, dueAt: { lte: new Date() } },
    orderBy: { dueAt: "asc" },
    take: BATCH,
  });
  await Promise.all(
    due.map(async (mail) => {
      const scope = await scopeFor(mail.organizationId);
      if (scope) await deliver(scope, mail);
    }),
  );
}

async function deliver({ db, log, settings }: Scope, mail: MailRow): Promise<void> {
  const { id } = mail;
  const tries = mail.tries + 1;
  const claim = await db.mail.updateMany({
    where: { id, tries: mail.tries, dueAt: { not: null } },
    data: { tries, dueAt: new Date(Date.now() + LEASE_MS) },
  });
  if (claim.count === 0) return;
  const failure = await send(settings.smtp, mail);
  if (!failure) {
    await db.mail.updateMany({
      where: { id },
      data: { dueAt: null, sentAt: new Date(), lastError: null },
    });
    return;
  }
  const isGivenUp = failure.isFinal || tries >= MAX_TRIES;
  const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** mail.tries, HOUR_MS);
  const dueAt = isGivenUp ? null : new Date(Date.now() + pauseMs);
  await db.mail.updateMany({ where: { id }, data: { dueAt, lastError: failure.cause } });
  log[isGivenUp ? "error" : "warn"]({ mailId: id, cause: failure.cause }, "A mail was not sent");
}

/** The cause is a code, since a server's own words may quote the address. */
type Failure = { cause: string; isFinal: boolean };

async function send(smtp: Smtp | undefined, mail: MailRow): Promise<Failure | undefined> {
  if (!smtp) return { cause: "SMTP_URL is not set", isFinal: false };
  const transport = transportTo(smtp);
  try {
    await transport.sendMail({
      from: smtp.from,
      // Given as an object, it is never read as a list of addresses.
      to: { name: "", address: mail.to },
      subject: mail.subject,
      text: mail.text,
      attachments: attachmentSchema.array().parse(mail.attachments),
      // Should we die between sending and recording, the repeat has the same id.
      messageId: `<${mail.id}@holdfast>`,
    });
    return undefined;
  } catch (error) {
    const { code = "failed", responseCode = "", command } = Object(error);
    // A refused password or sender is ours to mend, and the mail waits for that.
    const isFinal = responseCode >= 500 && (command === "RCPT TO" || command === "DATA");
    return { cause: `${code} ${responseCode}`.trim(), isFinal };
  } finally {
    transport.close();
  }
}

/** Connects and signs in, sending nothing. Gives the cause of a failure. */
export async function checkMailServer(smtp: Smtp): Promise<string | undefined> {
  const transport = transportTo(smtp);
  try {
    await transport.verify();
    return undefined;
  } catch (error) {
    const { code, message } = Object(error);
    return code === "EAUTH" ? "the server refused the user or the password" : message;
  } finally {
    transport.close();
  }
}

function transportTo({ url }: Smtp): Transporter {
  return createTransport({
    url,
    connectionTimeout: SILENCE_MS,
    greetingTimeout: SILENCE_MS,
    socketTimeout: SILENCE_MS,
  });
}
