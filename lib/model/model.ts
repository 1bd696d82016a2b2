import type { JSONSchema7 } from "ai";
import type { Settings } from "@/lib/platform/settings";

export type ModelSettings = NonNullable<Settings["model"]>;

export type Tokens = { input: number; output: number };

export type ModelFailure =
  | "timeout"
  | "refused"
  | "rate_limited"
  | "unauthorized"
  | "bad_request"
  | "server_error"
  | "unreachable"
  | "unreadable_reply"
  | "failed_checks"
  | "resting";

/** An answer that is thrown away has cost its tokens too. */
export type ModelAnswer<T> = { tokens?: Tokens } & (
  | { kind: "ok"; value: T }
  | { kind: "failed"; cause: ModelFailure }
);

/** `instructions` and `format` are the same in every call, so that the server can cache them. */
export type Prompt = {
  instructions: string;
  input: string;
  format?: { name: string; schema: JSONSchema7 };
};

const FAILURES_BEFORE_REST = 3;

/** A model doing one job. After several failures in a row, it is not asked for a while. */
export class Model {
  private failures = 0;
  private restsUntil = 0;

  constructor(
    readonly settings: ModelSettings,
    private readonly now: () => number = Date.now,
  ) {}

  /** `accept` turns the model's text into a value, or says why it is of no use. */
  async ask<T>(prompt: Prompt, accept: (text: string) => ModelAnswer<T>): Promise<ModelAnswer<T>> {
    if (this.now() < this.restsUntil) return { kind: "failed", cause: "resting" };
    // One turn finds out whether a rested model is back, and the others do not wait for it.
    this.restIfFailing();
    // The provider's code is loaded only where a model is set up.
    const { complete } = await import("./client");
    const reply = await complete(this.settings, prompt);
    const answer = reply.kind === "ok" ? { ...accept(reply.value), tokens: reply.tokens } : reply;
    this.failures = answer.kind === "ok" ? 0 : this.failures + 1;
    this.restIfFailing();
    return answer;
  }

  private restIfFailing(): void {
    const isFailing = this.failures >= FAILURES_BEFORE_REST;
    this.restsUntil = isFailing ? this.now() + this.settings.restSeconds * 1000 : 0;
  }
}
