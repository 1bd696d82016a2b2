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

export async function signUp(visitor: Visitor, world: { id: string }, name = "Pat") {
  const email = `${newId("person")}@example.com`;
  const body = { name, email, password: PASSWORD, world: world.id };
  await visitor.json("/api/v1/account/sign-up", { body });
  return Object.assign(visitor, { email });
}

export function saveProfile(visitor: Visitor, body: object) {
  return visitor.json("/api/v1/account/profile", { method: "PUT", body });
}

export async function giveRole(admin: Visitor, { email }: { email: string }, role: string) {
  const { people } = await admin.json(`/api/v1/admin/people?q=${email}`);
  return admin.request(`/api/v1/admin/people/${people[0].userId}`, {
    method: "PUT",
    body: { role },
  });
}
