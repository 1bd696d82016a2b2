import { isDeepStrictEqual } from "node:util";
import type { AuditEntry } from "@/lib/audit/entry";
import type { TripSummary } from "@/lib/booking/summary";
import type { Action, Suggestion } from "@/lib/commands/action";
import type { Transaction } from "@/lib/platform/database/client";
import type { Allowance } from "@/lib/platform/limits";
import type { Scope } from "@/lib/platform/scope";
import type { Policy } from "@/lib/policy/policies";
import type { Formatter } from "@/lib/replies/formatter";
import { capitalized } from "@/lib/replies/policy-words";
import type { Statement, Value } from "@/lib/replies/statement";
import type { SearchContext, Task, TaskResult } from "@/lib/shopping/search-context";
import type { Language } from "@/lib/travel/language";
import type { Day } from "@/lib/travel/time";
import type { MessageExtras } from "../state/message";
import type { ProgressLine } from "../state/progress-line";
import type { State } from "../state/state";
import type { Conversation } from "../state/store";
import { formatterOf, todayOf } from "../state/store";
import { taskLabel, taskResult } from "./progress";

const MAX_SUGGESTIONS = 5;

/** The step that a piece of work leaves the turn to take. "done" has answered in full. */
export type Next = "search" | "done" | "review" | "resume";

/** Whoever is watching the turn being worked out. */
type Audience = {
  onProgress(line: ProgressLine): void;
  onEarlyResults(searches: State["searches"]): void;
};

export type DraftMessage = {
  paragraphs: Statement[][];
  tone: MessageExtras["tone"];
  links?: MessageExtras["links"];
  trip?: TripSummary;
  /** The paragraphs as a model worded them, once that has passed the check. */
  wording?: string;
  /** Set when a person is its author. */
  agentName?: string;
};

/**
 * Collects what a turn's effects produce: the next state, the reply, and the rows to write.
 * Nothing is stored until `commitTurn`.
 */
export class Turn implements SearchContext {
  /** Replaced, and never changed in place, so that an earlier state can be held on to. */
  state: State;
  readonly today: Day;
  formatter: Formatter;

  /** Counts one search against the visitor and their address, and gives what they have left. */
  countSearch?: () => Promise<Allowance>;
  /** Set once that count has refused a search. */
  searchLimit?: Allowance;
  /** No reply is owed: an agent will answer, or has only worked on the case. */
  isSilent = false;
  readonly messages: DraftMessage[] = [];
  readonly suggestions: Suggestion[] = [];
  readonly progress: ProgressLine[] = [];
  readonly entries: AuditEntry[] = [];
  /** Run in the turn's own transaction. They may still add to the reply. */
  readonly writes: ((tx: Transaction) => Promise<unknown>)[] = [];
  /** Run once the turn is stored and the conversation is free again. */
  readonly afterCommit: (() => Promise<unknown>)[] = [];

  constructor(
    readonly scope: Scope,
    readonly conversation: Conversation,
    private readonly audience?: Audience,
  ) {
    this.state = conversation.state;
    this.today = todayOf(scope, conversation);
    this.formatter = formatterOf(scope, conversation);
  }

  get conversationId(): string {
    return this.conversation.id;
  }

  get policy(): Policy {
    return this.conversation.policies[this.state.policy];
  }

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
  }

  speak(language: Language): void {
    this.update({ language });
    this.formatter = formatterOf(this.scope, { ...this.conversation, state: this.state });
  }

  /** Adds a paragraph to the reply. */
  say(...statements: (Statement | false | undefined)[]): void {
    const paragraph = statements.filter((statement) => !!statement);
    if (paragraph.length === 0) return;
    if (this.messages.length === 0) this.newMessage({ tone: "plain" });
    this.messages.at(-1)?.paragraphs.push(paragraph);
  }

  /** Adds to the last paragraph, so that the cards beneath a reply stay in sight. */
  add(...statements: (Statement | false | undefined)[]): void {
    const last = this.messages.at(-1)?.paragraphs.pop() ?? [];
    this.say(...last, ...statements);
  }

  /** Replaces or drops a statement wherever the reply already has it. */
  reword(old: Statement, fresh: Statement | false | undefined): void {
    for (const message of this.messages) {
      message.paragraphs = message.paragraphs.map((paragraph) =>
        paragraph.flatMap((statement) =>
          isDeepStrictEqual(statement, old) ? fresh || [] : statement,
        ),
      );
    }
  }

  newMessage(extras: Omit<DraftMessage, "paragraphs">): void {
    this.messages.push({ ...extras, paragraphs: [] });
  }

  /** Offers a tap that takes the action, or else sends the label as the traveler's words. */
  suggest(label: Value, action?: Action): void {
    const text = capitalized(this.formatter.write(label));
    const isNew = this.suggestions.every((suggestion) => suggestion.label !== text);
    if (!isNew || this.suggestions.length >= MAX_SUGGESTIONS) return;
    this.suggestions.push({ label: text, send: action ? { action } : { text } });
  }

  /** Adds a link beneath what has just been said. */
  link(label: Value, href: string): void {
    const message = this.messages.at(-1);
    if (message)
      message.links = [...(message.links ?? []), { label: this.formatter.write(label), href }];
  }

  /** Leaves the last reply's taps standing, unless this one has its own. */
  keepSuggestions(): void {
    if (this.suggestions.length === 0) this.suggestions.push(...this.state.suggestions);
  }

  /** Shows these cards ahead of the reply. They must be the ones that it will come with. */
  showEarly(searches: State["searches"]): void {
    this.audience?.onEarlyResults(searches);
  }

  /** Counted before it is made, so that turns side by side cannot each use what is left. */
  async spendSearch(): Promise<boolean> {
    if (this.searchLimit || this.state.searchesMade >= this.scope.settings.searchBudget)
      return false;
    this.update({ searchesMade: this.state.searchesMade + 1 });
    const allowance = await this.countSearch?.();
    if (!allowance || allowance.left >= 0) return true;
    this.searchLimit = allowance;
    this.update({ searchesMade: this.state.searchesMade - 1 });
    return false;
  }

  audit(...entries: AuditEntry[]): void {
    this.entries.push(...entries);
  }

  begin(task: Task): (result: TaskResult) => void {
    const position = this.progress.length;
    const line = { id: `step-${position + 1}`, label: this.formatter.write(taskLabel(task)) };
    const report = (update: ProgressLine): void => {
      this.progress[position] = update;
      this.audience?.onProgress(update);
    };
    const startedAt = performance.now();
    report({ ...line, status: "running" });
    return (result) =>
      report({
        ...line,
        status: result.kind === "done" ? "done" : "failed",
        result: this.formatter.write(taskResult(task, result)),
        durationMs: Math.round(performance.now() - startedAt),
      });
  }
}
