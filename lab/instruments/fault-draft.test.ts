import { expect, test } from "vitest";
import { EFFECTS, OPERATIONS, SUPPLIERS } from "@/sandbox/control/fault-table";
import { faultSchema } from "@/sandbox/control/schema";
import { FIRST_DRAFT, faultOf } from "./fault-draft";
import { faultMenu } from "./fault-menu";

const menu = faultMenu();

test("whatever the menus were last set to, the fault armed is one that the sandbox accepts", () => {
  const drafts = OPERATIONS.flatMap((on) =>
    EFFECTS.flatMap((effect) =>
      [undefined, ...SUPPLIERS].map((supplier) => ({ ...FIRST_DRAFT, on, do: effect, supplier })),
    ),
  );

  const refused = drafts.filter((draft) => !faultSchema.safeParse(faultOf(menu, draft)).success);

  expect(refused).toEqual([]);
});

test("every fault that the sandbox accepts can be armed as it is", () => {
  expect(menu.map((fault) => faultOf(menu, { ...FIRST_DRAFT, ...fault }))).toMatchObject(menu);
});
