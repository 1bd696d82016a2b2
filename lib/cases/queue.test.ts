import { expect, test } from "vitest";
import { byPriority } from "./queue";

const NOW = new Date("2027-03-10T15:00:00Z");

const caseOf = (id, { risk, hours = [], isUrgent = false } = {}) => ({
  id,
  isUrgent,
  atRisk: risk ? { minor: risk * 100, currency: "USD" } : null,
  deadlines: hours.map((left) => ({
    what: "",
    at: new Date(+NOW + left * 3_600_000).toISOString(),
  })),
});

test("an imminent deadline comes first, then money, then urgency, then the longest wait", () => {
  const cases = [
    caseOf("asked first"),
    caseOf("asked second"),
    caseOf("flies next week", { hours: [168] }),
    caseOf("urgent", { isUrgent: true }),
    caseOf("small sum, missed deadline", { risk: 90, hours: [-1, 30] }),
    caseOf("large sum", { risk: 4000, hours: [20] }),
    caseOf("void closes in an hour", { risk: 300, hours: [50, 1] }),
    caseOf("flies in half an hour", { hours: [0.5] }),
  ];
  expect(byPriority(cases, NOW).map(({ id }) => id)).toEqual([
    "flies in half an hour",
    "void closes in an hour",
    "large sum",
    "small sum, missed deadline",
    "urgent",
    "flies next week",
    "asked first",
    "asked second",
  ]);
});
