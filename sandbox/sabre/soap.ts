import { XMLParser } from "fast-xml-parser";
import { z } from "zod";
import type { Order } from "../orders/order";
import { MINUTE_MS } from "../support/time";
import { issueToken, readToken } from "../world/credentials";
import { type Dialect, gate, type Http } from "../world/gate";
import { readOperation } from "./booking-service";
import { gatewayError, worldOfLogin } from "./protocol";
import { agencyTime } from "./record-format";

const SESSION_LIFETIME_MS = 15 * MINUTE_MS;

const parser = new XMLParser({
  removeNSPrefix: true,
  parseTagValue: false,
  attributeNamePrefix: "",
  ignoreAttributes: (name) => name !== "After" && name !== "Before",
});

const envelopeSchema = z.object({
  Envelope: z.object({
    Header: z.object({
      Security: z.object({
        BinarySecurityToken: z.string().optional(),
        UsernameToken: z
          .object({ Username: z.string(), Password: z.string(), Organization: z.string() })
          .optional(),
      }),
    }),
    Body: z.record(z.string(), z.unknown()),
  }),
});
type Envelope = z.infer<typeof envelopeSchema>["Envelope"];

const tripSearchSchema = z.object({
  ReadRequests: z.object({
    ReservationReadRequest: z.union([
      z.object({ NameCriteria: z.object({ Name: z.object({ LastName: z.string().min(1) }) }) }),
      z.object({
        DateCriteria: z.object({ UpdateDate: z.object({ After: z.string(), Before: z.string() }) }),
      }),
    ]),
  }),
});
type Criteria = z.infer<typeof tripSearchSchema>["ReadRequests"]["ReservationReadRequest"];

/** A window of time is read on the agency's clock. */
function meets({ travelers, history }: Order, criteria: Criteria): boolean {
  if ("NameCriteria" in criteria) {
    const wanted = criteria.NameCriteria.Name.LastName.toUpperCase();
    return travelers.some(({ surname }) => surname === wanted);
  }
  const { After, Before } = criteria.DateCriteria.UpdateDate;
  const updatedAt = `${agencyTime(Date.parse(history.at(-1)?.at ?? "")).join("T")}:00`;
  return After <= updatedAt && updatedAt <= Before;
}

function readEnvelope(xml: string): Envelope | undefined {
  try {
    return envelopeSchema.safeParse(parser.parse(xml)).data?.Envelope;
  } catch {
    return undefined;
  }
}

const tokenOf = (xml: string): string =>
  readEnvelope(xml)?.Header.Security.BinarySecurityToken ?? "";

/** Only the sandbox's own words, tokens and locators are written, so nothing needs escaping. */
function soapReply(body: string, token = "", status = 200): Response {
  const xml = `<?xml version="1.0" encoding="UTF-8"?>
<soap-env:Envelope xmlns:soap-env="http://schemas.xmlsoap.org/soap/envelope/">
<soap-env:Header><wsse:Security xmlns:wsse="http://schemas.xmlsoap.org/ws/2002/12/secext">
<wsse:BinarySecurityToken valueType="String">${token}</wsse:BinarySecurityToken>
</wsse:Security></soap-env:Header>
<soap-env:Body>${body}</soap-env:Body>
</soap-env:Envelope>`;
  return new Response(xml, { status, headers: { "content-type": "text/xml; charset=utf-8" } });
}

function soapFault(code: string, text: string): Response {
  const fault = `<faultcode>soap-env:${code}</faultcode><faultstring>${text}</faultstring>`;
  return soapReply(`<soap-env:Fault>${fault}</soap-env:Fault>`, "", 500);
}

const badToken = (): Response =>
  soapFault("Client.InvalidSecurityToken", "Invalid or Expired binary security token");

const dialect: Dialect = {
  supplier: "sabre",
  identify(http, xml) {
    const token = tokenOf(xml);
    const identity = readToken(http.var.worlds, "sabre_session", token);
    const isClosed = identity.kind === "valid" && identity.world.closedSessions.has(token);
    return isClosed ? { ...identity, kind: "expired" } : identity;
  },
  refuse(refusal) {
    if (refusal === "http_429") return gatewayError(refusal);
    return refusal === "http_500" ? soapFault("Server.SystemFailure", "Timeout") : badToken();
  },
};

const SEARCH_ATTRIBUTES = 'xmlns="http://webservices.sabre.com/triprecord" Version="4.5.0"';

const searchReply = (content: string): Response =>
  soapReply(`<Trip_SearchRS ${SEARCH_ATTRIBUTES}>${content}</Trip_SearchRS>`);

const searchError = (text: string): Response =>
  searchReply(`<Errors><Error><ErrorMessage>${text}</ErrorMessage></Error></Errors>`);

const searchTrips = gate(dialect, {
  purpose: ({ world }) => ({ op: readOperation(world) }),
  answer({ world, body, fault }) {
    const request = tripSearchSchema.safeParse(readEnvelope(body)?.Body.Trip_SearchRQ).data;
    if (!request) return searchError("A search needs a LastName or an UpdateDate");
    if (fault?.do === "error_in_200") return searchError("The search could not be run");
    const found = [...world.orders.values()]
      .filter(({ supplier }) => supplier === "sabre")
      .filter((order) => meets(order, request.ReadRequests.ReservationReadRequest))
      .reverse()
      .map(({ locator }) => `<Reservation Locator="${locator}"/>`);
    const list = `<Reservations>${found.join("")}</Reservations>`;
    return searchReply(
      `<Success/><ReservationsList NumberResults="${found.length}">${list}</ReservationsList>`,
    );
  },
});

function createSession(http: Http, { Header }: Envelope): Response {
  const { Username = "", Password = "", Organization = "" } = Header.Security.UsernameToken ?? {};
  const world = worldOfLogin(http, { userId: Username, password: Password, pcc: Organization });
  if (!world) return soapFault("Client.AuthenticationFailed", "Authentication failed");
  const token = issueToken(world, "sabre_session", SESSION_LIFETIME_MS);
  return soapReply('<SessionCreateRS version="1" status="Approved"/>', token);
}

function closeSession(http: Http, xml: string): Response {
  const identity = dialect.identify(http, xml);
  if (identity.kind !== "valid") return badToken();
  identity.world.closedSessions.set(tokenOf(xml), true);
  identity.world.journal.commit();
  return soapReply('<SessionCloseRS version="1" status="Approved"/>');
}

export async function serveSoap(http: Http): Promise<Response> {
  const xml = await http.req.text();
  const envelope = readEnvelope(xml);
  if (!envelope) return soapFault("Client.InvalidRequest", "Expected an envelope with Security");
  if ("SessionCreateRQ" in envelope.Body) return createSession(http, envelope);
  if ("SessionCloseRQ" in envelope.Body) return closeSession(http, xml);
  if ("Trip_SearchRQ" in envelope.Body) return searchTrips(http);
  return soapFault("Client.InvalidAction", "The action is not one that the sandbox offers");
}
