import { nextDueAt, runDueTrips, sweepTrips } from "@/lib/booking/engine/sweep";
import { tripWorkflows } from "@/lib/booking/engine/workflow";
import {
  nextGroupDueAt,
  settleDueGroupRequests,
  sweepGroupRequests,
} from "@/lib/conversation/news/announce-group-rate";
import { runDueExceptions, sweepExceptions } from "@/lib/conversation/news/policy-jobs";
import { announceNews, processDisruptions } from "@/lib/conversation/news/process-disruptions";
import { sweepRestorations } from "@/lib/desk/after-restore";
import { type Job, jobsOf } from "@/lib/platform/jobs";
import { deliverMail } from "@/lib/platform/mail/deliver";
import type { Jobs } from "@/lib/platform/workflows";
import { nextExceptionDueAt } from "@/lib/policy/exceptions/due";
import { sweepDisruptions } from "@/lib/servicing/watch/sweep";

/** The one place where the layers' background work is wired together, in the order that it runs. */
const JOBS: Job[] = [
  {
    sweep: (context) => sweepTrips(context, announceNews),
    nextDueAt,
    runDueWork: runDueTrips,
  },
  { sweep: sweepExceptions, nextDueAt: nextExceptionDueAt, runDueWork: runDueExceptions },
  { sweep: sweepGroupRequests, nextDueAt: nextGroupDueAt, runDueWork: settleDueGroupRequests },
  { sweep: (context) => sweepDisruptions(context, processDisruptions) },
  { sweep: sweepRestorations },
  { sweep: deliverMail },
];

export const jobs: Jobs = jobsOf(tripWorkflows(announceNews), JOBS);

/** Work runs only when a world's clock is moved or it is swept by name, never by the real clock. */
export const onDemandJobs: Jobs = {
  ...jobs,
  sweep: async (context) => (context.organizationId ? jobs.sweep(context) : undefined),
};
