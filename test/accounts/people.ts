import { newId } from "@/lib/platform/ids";
import type { Visitor } from "@/testing/visitor";

export const PASSWORD = "correct horse";

export const ZOE = {
  givenName: "Zoë",
  familyName: "O'Neil-García",
  bornOn: "1988-04-12",
  gender: "female",
};
export const CONTACT = { email: "zoe@example.com", phone: "+13125550142" };

export const newAddress = (domain = "example.com") => `${newId("person")}@${domain}`;

/** An account whose address is confirmed. */
export async function signUp(visitor: Visitor, world: { id: string }, name = "Pat") {
  const person = await signUpUnconfirmed(visitor, world, { name });
  const token = await tokenInInbox(visitor, "confirm-address");
  await visitor.json("/api/v1/account/confirm", { body: { token } });
  return person;
}

export async function signUpUnconfirmed(
  visitor: Visitor,
  world: { id: string } | undefined,
  { name = "Pat", email = newAddress() } = {},
) {
  const body = { name, email, password: PASSWORD, world: world?.id };
  await visitor.json("/api/v1/account/sign-up", { body });
  return Object.assign(visitor, { email });
}

/** That of the latest link to a page, in the sandbox's inbox. */
export async function tokenInInbox(reader: Visitor, page: string) {
  const { mails } = await reader.json("/api/v1/sandbox/inbox");
  return tokenIn(mails.map(({ text }) => text).join("\n"), page);
}

export const tokenIn = (text: string, page: string) =>
  new RegExp(`/${page}#(\\S+)`).exec(text)?.[1];

export const post = (visitor: Visitor, path: string, body = {}, headers = {}) =>
  visitor.request(`/api/v1/account/${path}`, { body, headers });

export const outcomeOf = async (response: Response) => [
  response.status,
  (await response.json()).code,
];

export const statusAs = async (visitor: Visitor, role: string) =>
  (await visitor.request(`/api/v1/staff?role=${role}`)).status;

export function saveProfile(visitor: Visitor, body: object) {
  return visitor.json("/api/v1/account/profile", { method: "PUT", body });
}

export async function giveRole(
  admin: Visitor,
  { email }: { email: string },
  role: string,
  isApproved?: boolean,
) {
  const { people } = await admin.json(`/api/v1/admin/people?q=${email}`);
  return admin.request(`/api/v1/admin/people/${people[0].userId}`, {
    method: "PUT",
    body: { role, isApproved },
  });
}
