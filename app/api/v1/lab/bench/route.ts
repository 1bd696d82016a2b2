import { route } from "@/app/api/_http/define-route";
import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { noSandbox } from "@/app/api/v1/sandbox/control";
import { benchInOwnProcess } from "@/lab/bench/bench-process";
import { benchPlanSchema } from "@/lab/bench/report";
import { currentRuntime } from "@/lib/platform/runtime";

/** A run lasts as long as its answer is read, so closing the connection cancels it. */
export const POST = route(async (request) => {
  const { sandbox, once } = currentRuntime();
  if (!sandbox) return noSandbox();
  const read = await readBody(request, benchPlanSchema);
  if (read.kind === "refused") return read.response;
  // The limit spares this machine's processor, so it is rightly this process's own.
  const slot = once("bench-run", (): { run?: AbortSignal } => ({}));
  if (slot.run?.aborted === false) {
    return problem(
      409,
      "busy",
      "A benchmark is already running here. Try again when it has ended.",
    );
  }

  const ended = new AbortController();
  slot.run = AbortSignal.any([request.signal, ended.signal]);
  const events = benchInOwnProcess(read.body, slot.run);
  const body = new ReadableStream<string>({
    async start(stream) {
      // Sends the headers now: the first scenario takes some seconds.
      stream.enqueue("\n");
      try {
        for await (const event of events) stream.enqueue(`${JSON.stringify(event)}\n`);
        stream.close();
      } finally {
        ended.abort();
      }
    },
    cancel: () => ended.abort(),
  });
  return new Response(body.pipeThrough(new TextEncoderStream()), {
    headers: {
      "content-type": "application/x-ndjson",
      "cache-control": "no-cache, no-transform",
      "x-accel-buffering": "no",
    },
  });
});
