import { randomUUID } from "node:crypto";
import { XMLBuilder, XMLParser } from "fast-xml-parser";
import { z } from "zod";
import { exchange } from "../../http/exchange";
import { waitOutThrottle } from "../../http/gateway";
import type { Read } from "../../outcomes";
import { failed, ok, UNREADABLE } from "../../parsing";
import type { Sabre } from "../connection";

/** Sends one request in the session, and gives the body of the reply. */
export type SoapCall = (action: string, request: object) => Promise<Read<unknown>>;

const envelopeSchema = z.object({
  Envelope: z.object({
    Header: z
      .object({ Security: z.object({ BinarySecurityToken: z.string() }) })
      .optional()
      .catch(undefined),
    Body: z.looseObject({ Fault: z.object({ faultcode: z.string() }).optional() }),
  }),
});
type Envelope = z.infer<typeof envelopeSchema>["Envelope"];

const builder = new XMLBuilder({ ignoreAttributes: false, attributeNamePrefix: "@" });
const parser = new XMLParser({
  removeNSPrefix: true,
  parseTagValue: false,
  attributeNamePrefix: "",
  // Any other attribute would turn an element's text into an object.
  ignoreAttributes: (name) => !/^(Locator|status|Status)$/.test(name),
  isArray: (name) => name === "Reservation",
});

/** Opens a session for the work and closes it after, since an agency has only so many. */
export async function inSession<T>(
  sabre: Sabre,
  work: (call: SoapCall) => Promise<Read<T>>,
): Promise<Read<T>> {
  const { userId, password, pcc } = sabre.credentials;
  const login = { Username: userId, Password: password, Organization: pcc, Domain: "DEFAULT" };
  const pos = { POS: { Source: { "@PseudoCityCode": pcc } } };
  const opened = await send(sabre, { UsernameToken: login }, "SessionCreateRQ", pos);
  if (opened.kind === "failed") return opened;
  const security = opened.value.Header?.Security;
  if (!security) return UNREADABLE;
  const result = await work(async (action, request) => {
    const reply = await send(sabre, security, action, request);
    return reply.kind === "ok" ? ok(reply.value.Body) : reply;
  });
  await send(sabre, security, "SessionCloseRQ", pos);
  return result;
}

async function send(
  sabre: Sabre,
  security: object,
  action: string,
  request: object,
): Promise<Read<Envelope>> {
  const body = envelope(sabre.credentials.pcc, security, action, request);
  const first = await post(sabre, action, body);
  if (first.kind === "ok" || first.cause !== "rate_limited") return first;
  await waitOutThrottle();
  return post(sabre, action, body);
}

async function post(sabre: Sabre, action: string, body: string): Promise<Read<Envelope>> {
  const headers = { "content-type": "text/xml; charset=utf-8", soapaction: action };
  const request = { method: "POST", url: sabre.credentials.soapUrl, headers, body } as const;
  const reply = await exchange(request, sabre.limits.readMs);
  if (reply.kind === "broken") return failed(reply.cause);
  if (reply.status === 429) return failed("rate_limited");
  const parsed = envelopeSchema.safeParse(xmlOf(reply.text)).data?.Envelope;
  const fault = parsed?.Body.Fault?.faultcode;
  if (reply.status === 401 || /InvalidSecurityToken|AuthenticationFailed/.test(fault ?? "")) {
    return failed("unauthorized", fault);
  }
  if (reply.status >= 500) return failed("server_error", fault);
  if (fault) return failed("supplier_error", fault);
  return parsed ? ok(parsed) : UNREADABLE;
}

function envelope(pcc: string, security: object, action: string, request: object): string {
  return builder.build({
    "soap:Envelope": {
      "@xmlns:soap": "http://schemas.xmlsoap.org/soap/envelope/",
      "soap:Header": {
        MessageHeader: {
          "@xmlns": "http://www.ebxml.org/namespaces/messageHeader",
          From: { PartyId: "Holdfast" },
          To: { PartyId: "Sabre" },
          CPAId: pcc,
          ConversationId: randomUUID(),
          Action: action,
        },
        Security: { "@xmlns": "http://schemas.xmlsoap.org/ws/2002/12/secext", ...security },
      },
      "soap:Body": { [action]: request },
    },
  });
}

function xmlOf(text: string): unknown {
  try {
    return parser.parse(text, true);
  } catch {
    return undefined;
  }
}
