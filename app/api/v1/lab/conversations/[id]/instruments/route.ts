import { conversationRoute } from "@/app/api/v1/conversations/own-conversation";
import { noSandbox, toResponse } from "@/app/api/v1/sandbox/control";
import { readInstruments } from "@/lab/instruments/read-instruments";
import { currentRuntime } from "@/lib/platform/runtime";

export const GET = conversationRoute(async (_request, scope, id) => {
  const { sandbox } = currentRuntime();
  if (!sandbox) return noSandbox();
  const instruments = await readInstruments(scope, sandbox, id);
  return instruments ? Response.json(instruments) : toResponse({ kind: "unreachable" });
});
