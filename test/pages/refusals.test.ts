import { expect, test } from "vitest";
import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { failureOf } from "@/components/api/request";
import { deskActSchema } from "@/lib/desk/act";

test("a refusal is shown in words, without the names of its fields", async () => {
  const body = JSON.stringify({ type: "message", text: "x".repeat(4001) });
  const tooLong = await readBody(
    new Request("http://localhost", { method: "POST", body }),
    deskActSchema,
  );
  expect(await failureOf(tooLong.response)).toMatchObject({
    detail: "A message can have at most 4000 characters.",
    errors: [{ path: "text" }],
  });
  const gone = problem(422, "unknown_option", "optionIds: That option is not on offer.");
  expect((await failureOf(gone)).detail).toBe("That option is not on offer.");
});
