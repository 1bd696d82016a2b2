import { expect, test } from "vitest";
import { createLog } from "./log";

function logged(write: (log) => void) {
  const lines = [];
  write(createLog("debug", { write: (line) => lines.push(line) }));
  return lines.join("");
}

test("an error keeps its code and place, and loses the data that it carries", () => {
  const cause = Object.assign(new Error("no row for zoe@example.com, +1 312 555 0100"), {
    code: "23505",
    detail: "Key (name)=(Zoë) already exists.",
  });
  const call = 'Invalid `create()` invocation:\n{ givenName: "Zoë" }\nArgument `id` is missing.';
  const err = Object.assign(new Error(call, { cause }), { name: "PrismaClientValidationError" });

  for (const line of [
    logged((log) => log.error({ err }, "Failed")),
    logged((log) => log.error(err)),
  ]) {
    expect(line).not.toMatch(/Zoë|zoe@|555/);
    expect(line).toMatch(/Argument `id` is missing.*log\.test\.ts.*23505/);
  }
});

test("a message loses passwords, keys and card numbers", () => {
  const message = "postgresql://app:hunter2@db/x sk_live_abc123 Bearer t0ken 4242 4242 4242 4242";
  const line = logged((log) => log.warn(message));

  expect(line).not.toMatch(/hunter2|abc123|t0ken|4242 4242/);
  expect(line).toContain("postgresql://db/x");
});
