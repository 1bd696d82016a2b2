import { expect, type Locator, type Page } from "@playwright/test";

/** The policy's form at /admin, as a travel manager meets it. */
export class PolicyPage {
  readonly preview: Locator;
  readonly history: Locator;
  readonly saveButton: Locator;

  constructor(readonly page: Page) {
    this.preview = page.getByRole("region", { name: "Before you save" });
    this.history = page.getByRole("region", { name: "History" });
    this.saveButton = this.preview.getByRole("button", { name: "Save policy" });
  }

  field(label: string): Locator {
    return this.page.getByRole("textbox", { name: label, exact: true });
  }

  async importFile(name: string, buffer: Buffer): Promise<void> {
    const choosing = this.page.waitForEvent("filechooser");
    await this.page.getByRole("button", { name: "Import" }).click();
    await (await choosing).setFiles({ name, buffer, mimeType: "text/plain" });
  }

  async save(): Promise<void> {
    await this.saveButton.click();
    await expect(this.page.getByRole("status").filter({ hasText: "in force" })).toContainText(
      "saved",
    );
  }
}

/** The requests at /admin/exceptions. */
export class ExceptionsPage {
  readonly waiting: Locator;
  readonly inForce: Locator;

  constructor(readonly page: Page) {
    this.waiting = page.getByRole("region", { name: "Waiting for an answer" }).getByRole("article");
    this.inForce = page.getByRole("region", { name: "In force" }).getByRole("article");
  }

  async open(): Promise<void> {
    await this.page.getByRole("link", { name: "Exceptions" }).click();
  }

  /** Answers the first request, with the options and amount that the form proposes. */
  async answer(button: "Grant exception" | "Decline", note: string): Promise<void> {
    const request = this.waiting.first();
    await request.getByRole("textbox", { name: "Note to the traveler" }).fill(note);
    await request.getByRole("button", { name: button }).click();
  }
}
