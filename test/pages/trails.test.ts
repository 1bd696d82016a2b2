import { expect, test } from "vitest";
import { detailsOf } from "@/components/audit/act-details";
import { chaptersOf, trailSchema } from "@/components/audit/events";
import { sentenceOf } from "@/components/audit/sentences";
import { STAFF_READER } from "@/components/audit/staff-reader";
import { signUp } from "../accounts/people";
import { chatsIn, TRIP } from "../conversation/chats";
import { giveNames } from "../packages/suites/support";
import { enterAs } from "../support/staff";

const open = chatsIn();

const eventsOf = async (admin, id) =>
  trailSchema.parse(await admin.json(`/api/v1/admin/audit/${id}`)).events;

test("a trail has no raw key, and each search's counts add up", async () => {
  const { app, world, chat } = await open();
  const admin = await enterAs(app.visitor(), world, "admin");
  await chat.say(TRIP);
  await chat.say("not the first hotel");
  const body = { basedOn: 0, document: { hotels: { maxNightly: 100 } } };
  await admin.json("/api/v1/admin/policy", { method: "PUT", body });
  await chat.say("thanks");

  const text = chaptersOf(await eventsOf(admin, chat.id))
    .flatMap(({ entries }) => entries.map((entry) => sentenceOf(entry, STAFF_READER)))
    .join("\n");
  expect(text).not.toMatch(/audit\w*\./);
  expect(text).toMatch(/\d taken off the screen/);
  const pairs = [
    ...text.matchAll(
      /([\d,]+) found\n.*: ([\d,]+) allowed, ([\d,]+) withheld(?:, counting (\d+))?(?:, (\d+) gone)?/g,
    ),
  ].map((match) => match.slice(1).map((count = "0") => Number(count.replace(",", ""))));
  expect(pairs.some(([found, allowed, withheld]) => found !== allowed + withheld)).toBe(true);
  for (const [found, allowed, withheld, added, gone] of pairs) {
    expect(allowed + withheld + gone).toBe(found + added);
  }
});

test("the organization's trail names the traveler, the option and each part's margin", async () => {
  const { app, world, chat } = await open();
  const admin = await enterAs(app.visitor(), world, "admin");
  await signUp(chat.visitor, world, "Noor Haddad");
  await chat.say("business class from Boston to Denver on June 2");
  await chat.act({ type: "request_exception", about: "flight", reason: "A bad back" });
  const [{ id, asked }] = (await admin.json("/api/v1/admin/exceptions")).exceptions;
  const grant = { decision: "grant", optionKeys: [asked.options[0].key], maxTotal: 9000 };
  await admin.json(`/api/v1/admin/exceptions/${id}`, { body: grant });
  const other = await chat.visitor.converse({ world });
  const [bundle] = (await other.say(TRIP)).bundles;
  await giveNames(other, await other.act({ type: "select_bundle", bundleId: bundle.id }));

  const [requested, granted, margin] = (await eventsOf(admin, world.id)).map(detailsOf);
  expect(requested).toEqual(expect.arrayContaining(["Traveler: Noor Haddad", "“A bad back”"]));
  expect(granted).toEqual([
    "Traveler: Noor Haddad",
    expect.stringMatching(/^Options: [^;]+, from BOS on 2027-06-02$/),
    expect.stringMatching(/^Rules: .*cabin.*, up to \$9,000.*, until Mar 11, 2027/),
  ]);
  expect(margin.join("\n")).toMatch(
    /Noor Haddad[\s\S]*Hotel at \w+: price \$.*, commission \$.*, net rate \$.*, discount \$.*, margin \$/,
  );
  const own = (await chat.audit()).events.find(({ type }) => type === "exception_requested");
  expect(own.personal).toEqual({ reason: "A bad back" });
});
