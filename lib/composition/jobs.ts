import { nextDueAt, runDueTrips, sweepTrips } from "@/lib/booking/sweep";
import { tripWorkflows } from "@/lib/booking/workflow";
import { announceTripEvents } from "@/lib/conversation/announce";
import {
  nextGroupDueAt,
  settleDueGroupRequests,
  sweepGroupRequests,
} from "@/lib/conversation/group/announce";
import { runDueExceptions, sweepExceptions } from "@/lib/conversation/policy/jobs";
import { type Duty, jobsOf } from "@/lib/platform/duties";
import type { Jobs } from "@/lib/platform/workflows";
import { nextExceptionDueAt } from "@/lib/policy/exceptions/due";

/** The one place where the layers' background work is wired together, in the order that it runs. */
const DUTIES: Duty[] = [
  {
    sweep: (context) => sweepTrips(context, announceTripEvents),
    nextDueAt,
    runDueWork: runDueTrips,
  },
  { sweep: sweepExceptions, nextDueAt: nextExceptionDueAt, runDueWork: runDueExceptions },
  { sweep: sweepGroupRequests, nextDueAt: nextGroupDueAt, runDueWork: settleDueGroupRequests },
];

export const jobs: Jobs = jobsOf(tripWorkflows(announceTripEvents), DUTIES);
