import { nextDueAt, runDueTrips, sweepTrips } from "@/lib/booking/sweep";
import { tripWorkflows } from "@/lib/booking/workflow";
import { announceTripEvents } from "@/lib/conversation/announce";
import type { Jobs } from "@/lib/platform/workflows";

/** The one place where the layers' background work is wired together. */
export const jobs: Jobs = {
  workflows: tripWorkflows(announceTripEvents),
  sweep: (context) => sweepTrips(context, announceTripEvents),
  nextDueAt,
  runDueWork: runDueTrips,
};
