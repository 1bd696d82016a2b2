import { expect, type Locator, type Page } from "@playwright/test";

/** The desk as an agent meets it: by roles and labels alone. */
export class DeskPage {
  readonly transcript: Locator;
  readonly status: Locator;

  constructor(readonly page: Page) {
    this.transcript = page.getByRole("log", { name: "Transcript" });
    this.status = this.region("Case status");
  }

  region(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A case's row in the queue of those that nobody has claimed. */
  waiting(title: string): Locator {
    return this.region("Waiting").getByRole("link", { name: title });
  }

  async claim(title: string): Promise<void> {
    await this.waiting(title).click();
    await this.button("Claim").click();
    await expect(this.status).toContainText("Yours");
  }

  async show(pane: "Chat" | "Case" | "Options" | "Audit"): Promise<void> {
    const panes = this.page.getByRole("navigation", { name: "Parts of the case" });
    await panes.getByRole("button", { name: pane }).click();
  }

  async say(text: string): Promise<void> {
    const box = this.page.getByRole("textbox", { name: "Message to the traveler" });
    await box.fill(text);
    await box.press("Enter");
    await expect(this.transcript).toContainText(text);
  }

  /** Searches, and proposes the first option found. */
  async proposeFirst(search: string, note = ""): Promise<void> {
    await this.show("Options");
    await this.page.getByRole("textbox", { name: "Search in plain words" }).fill(search);
    await this.button("Search").click();
    await this.region("Search and propose").getByRole("checkbox").first().check();
    await this.page.getByRole("textbox", { name: "A note to go with them" }).fill(note);
    await this.button(/^Propose/).click();
  }

  async resolve(note = ""): Promise<void> {
    await this.button("Resolve").click();
    await this.page.getByRole("textbox", { name: "What was done" }).fill(note);
    await this.button("Resolve case").click();
  }
}
