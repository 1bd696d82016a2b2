import { z } from "zod";
import { byHandSchema } from "@/lib/booking/repair-state";
import { commandSchema } from "@/lib/commands/command";
import { textSchema } from "@/lib/commands/text";
import { moneySchema } from "@/lib/travel/money";

const text = textSchema;
const position = z.number().int().min(0);

/** As read out over the phone or pasted from a terminal: "abc 123" is ABC123. */
const locator = z
  .string()
  .transform((typed) => typed.normalize("NFKC").replace(/\s+/g, "").toUpperCase())
  .pipe(z.string().regex(/^[\w-]{4,40}$/, "A locator has 4 to 40 letters and digits"));

/** All that an agent can do to a case. Nothing here selects, enters travelers or confirms. */
export const deskActSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("claim"), takeOver: z.boolean().optional() }),
  z.object({ type: z.literal("release") }),
  z.object({ type: z.literal("message"), text }),
  /** In plain words or as commands, as a change to the traveler's plan. The traveler sees none of it. */
  z.object({
    type: z.literal("search"),
    text: text.optional(),
    commands: z.array(commandSchema).min(1).max(50).optional(),
  }),
  z.object({
    type: z.literal("propose"),
    optionIds: z.array(z.string().max(200)).min(1).max(12),
    note: text.optional(),
  }),
  z.object({ type: z.literal("look_up") }),
  z.object({ type: z.literal("attach"), position, locator }),
  /** Voids or cancels at no cost. The hold on the card goes too, once nothing can be paid for. */
  z.object({ type: z.literal("undo"), position }),
  z.object({ type: z.literal("release_hold") }),
  z.object({ type: z.literal("capture") }),
  z.object({
    type: z.literal("record"),
    position,
    how: byHandSchema.shape.how,
    evidence: text.pipe(z.string().max(80)).optional(),
  }),
  z.object({
    type: z.literal("refund"),
    amount: moneySchema,
    /** The same key is the same refund, so a request can be repeated safely. */
    key: z.string().regex(/^[\w-]{1,64}$/, "Expected up to 64 letters, digits or dashes"),
    note: text,
  }),
  z.object({ type: z.literal("resolve"), note: text.optional() }),
  z.object({ type: z.literal("hand_back") }),
]);
export type DeskAct = z.infer<typeof deskActSchema>;
export type ActOf<Type extends DeskAct["type"]> = Extract<DeskAct, { type: Type }>;
