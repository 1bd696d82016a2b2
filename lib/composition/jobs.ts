import { nextDueAt, runDueTrips, sweepTrips } from "@/lib/booking/sweep";
import { tripWorkflows } from "@/lib/booking/workflow";
import { announceTripEvents } from "@/lib/conversation/announce";
import {
  nextGroupDueAt,
  settleDueGroupRequests,
  sweepGroupRequests,
} from "@/lib/conversation/group/announce";
import { type Duty, jobsOf } from "@/lib/platform/duties";
import type { Jobs } from "@/lib/platform/workflows";

/** The one place where the layers' background work is wired together, in the order that it runs. */
const DUTIES: Duty[] = [
  {
    sweep: (context) => sweepTrips(context, announceTripEvents),
    nextDueAt,
    runDueWork: runDueTrips,
  },
  { sweep: sweepGroupRequests, nextDueAt: nextGroupDueAt, runDueWork: settleDueGroupRequests },
];

export const jobs: Jobs = jobsOf(tripWorkflows(announceTripEvents), DUTIES);
