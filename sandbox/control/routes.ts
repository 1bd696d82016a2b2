import { Hono } from "hono";
import { z } from "zod";
import { announceOrder } from "../duffel/webhooks";
import { disrupt } from "../orders/disruptions";
import { finishChallenge } from "../stripe/payments";
import { flawsOf, parseJson } from "../support/encoding";
import { MINUTE_MS } from "../support/time";
import { credentialsOf } from "../world/credentials";
import { armFaults, faultsLeft } from "../world/faults";
import type { Env, Http } from "../world/gate";
import { servedOffers } from "../world/market";
import { settle } from "../world/settle";
import type { World } from "../world/world";
import { doByHand } from "./by-hand";
import { ledgerOf } from "./ledger";
import { badFields, problem } from "./problem";
import {
  authenticateBodySchema,
  type CreatedWorld,
  clockBodySchema,
  faultsBodySchema,
  worldEventSchema,
  worldOptionsSchema,
} from "./schema";

type Handler = (http: Http) => Promise<Response>;
type Answer = Response | Promise<Response>;

const LAST_YEAR = 9000;

function withBody<T>(schema: z.ZodType<T>, act: (body: T, http: Http) => Answer): Handler {
  return async (http) => {
    const json = parseJson((await http.req.text()).trim() || "{}");
    if (json === undefined) return badFields([{ field: "body", message: "expected JSON" }]);
    const body = schema.safeParse(json);
    return body.success ? act(body.data, http) : badFields(flawsOf(body.error));
  };
}

function inWorld<T>(
  schema: z.ZodType<T>,
  act: (world: World, body: T, http: Http) => Answer,
): Handler {
  return async (http) => {
    const id = http.req.param("id") ?? "";
    const world = http.var.worlds.find(id);
    if (!world) return problem(404, `No world has the id ${id}`);
    return withBody(schema, (body) => {
      settle(world);
      const answer = act(world, body, http);
      world.journal.commit();
      return answer;
    })(http);
  };
}

const createWorld = withBody(worldOptionsSchema, (options, http) => {
  const world = http.var.worlds.ensure(options);
  const { clockOffsetMs } = world.settings;
  const created: CreatedWorld = { id: world.id, clockOffsetMs, credentials: credentialsOf(world) };
  return Response.json(created, { status: 201 });
});

const replaceFaults = inWorld(faultsBodySchema, (world, { faults }) => {
  armFaults(world, faults);
  return Response.json({ faults });
});

const advanceClock = inWorld(clockBodySchema, async (world, { advanceMinutes }) => {
  const clockOffsetMs = world.settings.clockOffsetMs + Math.round(advanceMinutes * MINUTE_MS);
  if (new Date(Date.now() + clockOffsetMs).getUTCFullYear() > LAST_YEAR) {
    return badFields([{ field: "advanceMinutes", message: `the clock stops at ${LAST_YEAR}` }]);
  }
  world.configure({ clockOffsetMs });
  settle(world);
  await world.deliveries;
  return Response.json({ clockOffsetMs });
});

const raiseEvent = inWorld(worldEventSchema, (world, event) => {
  const isByHand = event.type.endsWith("_by_hand");
  const result = (isByHand ? doByHand : disrupt)(world, event);
  if (result.kind === "refused") return badFields([{ field: "locator", message: result.reason }]);
  if (!isByHand) announceOrder(world, "order.airline_initiated_change_detected", event.locator);
  return Response.json(event);
});

const authenticate = inWorld(authenticateBodySchema, (world, { approve }, http) => {
  const id = http.req.param("intentId") ?? "";
  const intent = world.intents.get(id);
  if (!intent) return problem(404, `This world has no payment ${id}`);
  if (intent.status !== "requires_action") {
    return problem(409, `Payment ${id} is not waiting for authentication: it is ${intent.status}`);
  }
  finishChallenge(world, intent, approve);
  return Response.json({ status: intent.status });
});

const noBody = z.unknown();

const removeWorld = inWorld(noBody, (world, _body, http) => {
  http.var.worlds.remove(world);
  return new Response(null, { status: 204 });
});
const showFaults = inWorld(noBody, (world) => Response.json({ faults: faultsLeft(world) }));
const showLedger = inWorld(noBody, (world) => Response.json(ledgerOf(world)));
const showOffers = inWorld(noBody, (world) => Response.json({ offers: servedOffers(world) }));

export const controlRoutes = new Hono<Env>()
  .post("/worlds", createWorld)
  .delete("/worlds/:id", removeWorld)
  .get("/worlds/:id/faults", showFaults)
  .post("/worlds/:id/faults", replaceFaults)
  .post("/worlds/:id/clock", advanceClock)
  .post("/worlds/:id/events", raiseEvent)
  .post("/worlds/:id/payments/:intentId/authenticate", authenticate)
  .get("/worlds/:id/ledger", showLedger)
  .get("/worlds/:id/offers", showOffers);
