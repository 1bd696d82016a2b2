import type { Locator } from "@playwright/test";
import type { ChatPage } from "./chat";

/** The reviews of a cancellation and of a change, in English. */
export class ServicingPage {
  readonly cancellation: Locator;
  readonly change: Locator;

  constructor(private readonly chat: ChatPage) {
    this.cancellation = chat.page.getByRole("region", { name: "Review the cancellation" });
    this.change = chat.page.getByRole("region", { name: "Review the change" });
  }

  confirm(review: Locator): Promise<void> {
    return this.chat.press(review.getByRole("button", { name: /^Confirm/ }));
  }
}
