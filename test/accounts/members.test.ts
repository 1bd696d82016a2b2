import { expect, test } from "vitest";
import { chatsIn, confirm } from "../conversation/chats";
import { giveNames, setPricing } from "../packages/suites/support";
import { giveRole, newAddress, post, signUp, signUpUnconfirmed, tokenInInbox } from "./people";

const open = chatsIn({
  HOLDFAST_GUESTS: "Public",
  HOLDFAST_MEMBER_DOMAINS: "@Acme.example, b.example",
});

const STAY = "a hotel in Chicago from May 3 to May 5";
const PUBLIC = { name: "leisure", isMember: false };
const COMPANY = { name: "corporate", isMember: true };

const negotiated = (view) =>
  view.options.filter(({ listing }) => listing.privateRate?.kind === "negotiated");

async function agency() {
  const opened = await open({ suppliers: ["sabre"] });
  const admin = await setPricing(opened, { rateCodes: [{ supplier: "sabre", code: "ACM" }] });
  return { ...opened, admin };
}

test("the policy and negotiated rates are for members, and a guest books at public rates", async () => {
  const { app, world, chat, admin } = await agency();
  const member = await signUp(app.visitor(), world);
  const policyOf = async () => (await (await member.converse({ world })).view()).policy;
  expect(await policyOf()).toMatchObject(PUBLIC);
  await giveRole(admin, member, "traveler");
  const own = await member.converse({ world });
  const shown = await own.say(STAY);
  expect(shown.policy).toMatchObject(COMPANY);
  expect(negotiated(shown)).not.toEqual([]);

  // The member's search is in the cache by now.
  const guests = await chat.say(STAY);
  expect([guests.policy, negotiated(guests)]).toMatchObject([PUBLIC, []]);
  const refused = await chat.act({ type: "set_policy", policy: "corporate" });
  expect([refused.policy, negotiated(refused)]).toMatchObject([PUBLIC, []]);
  expect(refused.reply).toContain("are for members");
  expect(await chat.visitor.json(`/api/v1/policies?world=${world.id}`)).toMatchObject({
    access: "public",
    policies: [PUBLIC],
  });
  const chosen = await chat.act({ type: "select", optionIds: [refused.options[0].id] });
  expect((await confirm(chat, await giveNames(chat, chosen))).trip.status).toBe("confirmed");

  await giveRole(admin, member, "traveler", false);
  const removed = await own.view();
  expect([removed.policy, negotiated(removed)]).toMatchObject([PUBLIC, []]);
  const later = await own.say("make it May 10 to May 12");
  expect([later.options.length > 0, negotiated(later)]).toEqual([true, []]);
});

test("an address at a member domain makes a member once it is confirmed, and no lookalike does", async () => {
  const { app, world } = await agency();
  const accessAt = async (domain) => {
    const person = await signUpUnconfirmed(app.visitor(), world, { email: newAddress(domain) });
    const access = async () => (await person.json("/api/v1/policies")).access;
    const before = await access();
    await post(person, "confirm", { token: await tokenInInbox(person, "confirm-address") });
    return [before, await access()];
  };
  expect(await accessAt("acme.example")).toEqual(["public", "member"]);
  expect(await accessAt("notacme.example")).toEqual(["public", "public"]);
});
