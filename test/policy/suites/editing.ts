import { expect, test } from "vitest";
import { signUp } from "../../accounts/people";
import { enterAs } from "../../support/staff";
import { POLICY, start } from "../admins";

test("of two admins who save at once one wins, the history says what changed, and a restore adds to it", async () => {
  const { app, world, admin, history, chained } = await start();
  const rival = await enterAs(app.visitor(), world, "admin", "Bo");
  const [original] = await history();
  const put = (by, maxNightly) => {
    const document = { ...original.document, hotels: { maxNightly } };
    return by.request(POLICY, { method: "PUT", body: { basedOn: 0, document, note: "Q2" } });
  };

  const answers = await Promise.all([put(admin, "$200"), put(rival, "200 USD")]);

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  const winner = answers[0].ok ? admin : rival;
  const changes = [{ rule: "Nightly cap", was: "$350", now: "$200" }];
  expect(await history()).toMatchObject([
    { number: 1, saved: { by: winner.staff.name }, note: "Q2", changes },
    { number: 0, saved: null },
  ]);

  await admin.json(`${POLICY}/restore`, { body: { basedOn: 1, number: 0 } });
  expect((await history())[0]).toMatchObject({
    number: 2,
    restoredFrom: 0,
    version: original.version,
  });
  expect(await chained("policy_saved")).toMatchObject([
    { revision: 1, by: winner.staff.userId, changes },
    { revision: 2, restoredFrom: 0 },
  ]);
});

test("an export imports as the same policy, a typo saves nothing, and other organizations keep theirs", async () => {
  const { app, admin, save, history } = await start();
  await save({ hotels: { cities: { nyc: "$450" } }, "Personal Trips": "no" });
  const [saved] = await history();

  const yaml = await (await admin.request(`${POLICY}/export`)).text();
  const body = Buffer.from(`\uFEFF${yaml.replaceAll("\n", "\r\n")}`, "utf16le");
  expect(yaml).toContain("New York: 450");
  expect(await admin.json(`${POLICY}/import`, { body })).toEqual({ document: saved.document });

  await expect(save({ hotels: { maxNighly: 100 } })).rejects.toThrow(/422.*Did you mean/);
  expect(await history()).toHaveLength(2);
  const elsewhere = await app.visitor().json("/api/v1/policies");
  expect(elsewhere.policies.map(({ name }) => name)).toEqual(["corporate", "leisure"]);
});

test("a member who names no world is offered their own organization's policies", async () => {
  const { app, world, save } = await start();
  await save({ hotels: { maxNightly: "$123" }, "Personal Trips": "no" });
  const member = await signUp(app.visitor(), world);

  const { policies } = await member.json("/api/v1/policies");

  expect(policies.map(({ name }) => name)).toEqual(["corporate"]);
  expect(JSON.stringify(policies)).toContain("$123");
});
