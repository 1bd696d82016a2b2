import { expect, type Locator, type Page } from "@playwright/test";
import type { TripStatus } from "@/lib/booking/summary";
import { type View, viewSchema } from "@/lib/conversation/view/schema";
import type { Kind } from "@/lib/travel/offer";

/** The page's text that the kit uses. It is spelled out because bundled types cannot hold JSON. */
type ChatWords = {
  options: { title: Record<Kind, string>; select: string; qualified: string };
  panel: { title: string; itinerary: string };
  quote: { title: string; confirm: string; confirmPayLater: string; warnings: string };
  thread: { message: string; undo: string; author: { traveler: string; assistant: string } };
  travelers: { title: string };
  tripRecord: { title: Record<TripStatus, string> };
  welcome: Record<"work" | "landmark" | "family", { text: string }>;
};

/** A booking outlasts Playwright's usual five seconds. */
const TURN_TIMEOUT_MS = 60_000;

/** Matches a message of the catalogue, whatever its arguments. */
function like(message: string): RegExp {
  return new RegExp(`^${message.replace(/[$()*+.?[\\\]^|]/g, "\\$&").replace(/\{\w+\}/g, ".+")}$`);
}

/** The chat as a traveler meets it: by roles and labels alone, in the language of `words`. */
export class ChatPage {
  readonly messageBox: Locator;
  readonly transcript: Locator;
  readonly reply: Locator;
  readonly review: Locator;
  readonly confirmButton: Locator;
  readonly travelerForm: Locator;
  readonly panel: Locator;
  /** The panel's legs, stays, cars and overland gaps, in travel order. */
  readonly itinerary: Locator;
  /** The review's warnings. Each holds the button that mends it. */
  readonly warnings: Locator;
  readonly undoButton: Locator;
  readonly alert: Locator;

  constructor(
    readonly page: Page,
    readonly words: ChatWords,
  ) {
    this.messageBox = page.getByRole("textbox", { name: words.thread.message });
    this.transcript = page.getByRole("log");
    this.reply = this.transcript
      .getByRole("article", { name: like(words.thread.author.assistant) })
      .last();
    this.review = page.getByRole("region", { name: words.quote.title });
    this.confirmButton = this.review
      .getByRole("button", { name: like(words.quote.confirm) })
      .or(this.review.getByRole("button", { name: like(words.quote.confirmPayLater) }));
    this.travelerForm = page.getByRole("form", { name: words.travelers.title });
    this.panel = page.getByRole("complementary", { name: words.panel.title });
    this.itinerary = page
      .getByRole("list", { name: words.panel.itinerary })
      .getByRole("listitem", { name: /./ });
    this.warnings = this.review
      .getByRole("list", { name: words.quote.warnings })
      .getByRole("listitem");
    this.undoButton = this.transcript.getByRole("button", { name: words.thread.undo, exact: true });
    this.alert = page.getByRole("main").getByRole("alert");
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name });
  }

  /** Every list of that kind, or one of several by its town: `list("hotel", "Florence")`. */
  list(kind: Kind, qualifier?: string): Locator {
    const { title, qualified } = this.words.options;
    const named = (name: string): Locator => this.page.getByRole("region", { name: like(name) });
    const oneOfSeveral = qualified.replace("{label}", title[kind]);
    if (qualifier) return named(oneOfSeveral.replace("{qualifier}", qualifier));
    return named(title[kind]).or(named(oneOfSeveral));
  }

  cards(kind: Kind, qualifier?: string): Locator {
    return this.list(kind, qualifier).getByRole("article");
  }

  trip(status: TripStatus): Locator {
    return this.page.getByRole("region", { name: this.words.tripRecord.title[status] });
  }

  said(text: string): Locator {
    const name = this.words.thread.author.traveler;
    return this.transcript.getByRole("article", { name, exact: true }).filter({ hasText: text });
  }

  async goto(url: string): Promise<void> {
    await this.page.goto(url);
    await this.turnFinished();
  }

  async turnFinished(): Promise<void> {
    await expect(this.page.getByRole("main")).toHaveAttribute("aria-busy", "false", {
      timeout: TURN_TIMEOUT_MS,
    });
  }

  /** Types and sends, without waiting for the answer. */
  async send(text: string): Promise<void> {
    await this.messageBox.fill(text);
    await this.messageBox.press("Enter");
  }

  async say(text: string): Promise<void> {
    await this.send(text);
    await this.turnFinished();
  }

  async press(control: Locator): Promise<void> {
    await control.click();
    await this.turnFinished();
  }

  /** Takes the first card in each open list of those kinds, or of every kind if none is given. */
  async choose(...kinds: Kind[]): Promise<void> {
    const name = this.words.options.select;
    for (const kind of kinds.length > 0 ? kinds : await this.unchosenKinds()) {
      const select = this.cards(kind).first().getByRole("button", { name });
      await select.waitFor();
      // A list folds away once it is chosen from, so the next one becomes the first.
      for (let left = await this.list(kind).count(); left > 0; left -= 1) await this.press(select);
    }
  }

  private async unchosenKinds(): Promise<Kind[]> {
    const { parts, options, selected } = await this.view();
    const chosen = options.filter(({ id }) => selected.includes(id)).map(({ partId }) => partId);
    return [...new Set(parts.filter(({ id }) => !chosen.includes(id)).map(({ kind }) => kind))];
  }

  async undo(): Promise<void> {
    await this.press(this.undoButton);
  }

  async fillInSampleTravelers(): Promise<void> {
    await this.press(this.travelerForm.getByRole("button").first());
  }

  /** From a request to its review. Resolves to what is then due now, in minor units. */
  async reachReview(request: string, kinds: Kind[] = []): Promise<number> {
    await this.say(request);
    await this.choose(...kinds);
    await this.fillInSampleTravelers();
    return this.dueNowMinor();
  }

  async dueNowMinor(): Promise<number> {
    await expect(this.confirmButton).toBeVisible();
    const { quote } = await this.view();
    if (!quote) throw new Error("The page shows a review, but the server holds no quote");
    return quote.dueNow.minor;
  }

  async confirm(): Promise<void> {
    await this.press(this.confirmButton);
  }

  /** The server's own account of the open conversation. */
  async view(): Promise<View> {
    await expect(this.page).toHaveURL(/\/c\//);
    const id = new URL(this.page.url()).pathname.split("/").at(-1);
    const response = await this.page.request.get(`/api/v1/conversations/${id}`);
    return viewSchema.parse(await response.json());
  }
}
