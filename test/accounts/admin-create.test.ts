import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lockFolder } from "@/bin/lock.mjs";
import { launch } from "@/testing/process";
import { startTestApp } from "../support/app";

test("the command leaves a folder in use alone, and makes an admin who can sign in", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "holdfast-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const create = (...args) => launch(["admin", "create", "--data", ".", ...args], { cwd }).ended;
  const refusal = (cause) => ({ code: 1, stdout: "", stderr: expect.stringContaining(cause) });

  expect(await create()).toMatchObject(refusal("--email: Enter an email address."));
  const lock = await lockFolder(cwd, "data", 0);
  expect(await create("--email", "ada@example.com")).toMatchObject(refusal("is in use"));
  lock.release();
  const { code, stdout } = await create("--email", "Ada@Example.com", "--name", "Ada Byron");
  expect(code).toBe(0);

  const app = await startTestApp({ dataDir: cwd });
  onTestFinished(() => app.stop());
  const ada = app.visitor();
  const body = { email: "ada@example.com", password: /^Password: (\S+)$/m.exec(stdout)[1] };
  await ada.json("/api/v1/account/sign-in", { body });
  const { staff } = await ada.json("/api/v1/staff?role=admin");
  expect(staff).toMatchObject({
    name: "Ada Byron",
    organizationId: app.runtime.defaultOrganizationId,
  });
});
