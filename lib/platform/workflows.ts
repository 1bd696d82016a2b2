import type { Database } from "./database/client";
import type { Scope } from "./scope";

/** A workflow carries ids only. The rows are the truth. */
export type WorkflowInput = { organizationId: string; subjectId: string };

export type StartedWorkflow = {
  /** Resolves when the run has ended, well or not. A failure is logged, so it never rejects. */
  finished: Promise<void>;
};

export type Workflows = {
  /**
   * Resolves once the run is on record, and so survives a crash. An id that is running or has
   * succeeded joins that run. One that failed is forgotten, so that starting it tries again.
   */
  start(name: string, workflowId: string, input: WorkflowInput): Promise<StartedWorkflow>;
};

/**
 * Runs `work` and records its result, which must be JSON; after a crash, a recorded step is not
 * run again. It is retried while the database is out, so it must be safe to repeat.
 */
export type Step = <Result>(
  name: string,
  work: (scope: Scope) => Promise<Result>,
) => Promise<Result>;

/** Replayed after a crash, so all that reads the world or changes it belongs in a step. */
export type Workflow = (subjectId: string, step: Step) => Promise<void>;

export type SweepContext = {
  db: Database;
  scopeFor(organizationId: string): Promise<Scope | null>;
  /** Set when only one organization's work is wanted. */
  organizationId?: string;
};

/** The background work of the whole app. */
export type Jobs = {
  workflows: Record<string, Workflow>;
  /** Runs whatever has fallen due, and resolves when it has run. Sweeps may overlap. */
  sweep(context: SweepContext): Promise<void>;
  /** A world's clock stops at each such moment on its way, so that a jump skips no deadline. */
  nextDueAt(scope: Scope): Promise<Date | null>;
  /** Runs what is due at one of those stops. The jump's end gets a whole sweep. */
  runDueWork(scope: Scope): Promise<void>;
};
