import { comparisonSchema } from "@/lab/bench/agent-run";
import { benchEventSchema, benchPlanSchema } from "@/lab/bench/report";
import { instrumentsSchema } from "@/lab/instruments/schema";
import type { Section } from "../operation";

export const lab: Section = {
  name: "Lab",
  description: "Scenarios and the benchmark, on synthetic data. Every route is 404 in live mode.",
  operations: {
    "GET /lab/conversations/{id}/instruments": {
      id: "readInstruments",
      summary: "Read a conversation's state machine, ledger and search spend",
      access: "guest",
      answer: instrumentsSchema,
    },
    "POST /lab/scenarios/{id}/comparison": {
      id: "compareAgents",
      summary: "Play a scenario against the engine and the baseline, in twin worlds",
      access: "anyone",
      answer: comparisonSchema,
    },
    "POST /lab/bench": {
      id: "runBenchmark",
      summary: "Run the benchmark",
      description:
        "The answer has one JSON value a line, and may have blank lines. Closing the connection cancels the run.",
      access: "anyone",
      body: benchPlanSchema,
      media: { "application/x-ndjson": benchEventSchema },
      refusals: { 409: ["busy"] },
    },
  },
};
