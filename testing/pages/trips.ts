import type { Locator, Page } from "@playwright/test";

/** My trips, a receipt and the sandbox's inbox, in English. */
export class TripsPage {
  constructor(readonly page: Page) {}

  async goto(place: "trips" | "inbox" = "trips"): Promise<void> {
    await this.page.goto(`/${place}`);
  }

  trip(title: string, group: "Upcoming" | "Past and cancelled" = "Upcoming"): Locator {
    return this.page.getByRole("region", { name: group }).getByRole("article", { name: title });
  }

  mail(subject: string | RegExp): Locator {
    return this.page.getByRole("article", { name: subject });
  }

  /** The amounts beside a label on the receipt, in minor units of a currency that has cents. */
  async amountsMinor(label: string | RegExp): Promise<number[]> {
    const amounts = this.page.getByRole("term").filter({ hasText: label }).locator("+ dd");
    return (await amounts.allInnerTexts()).map((text) =>
      Math.round(Number(text.replace(/[^\d.-]/g, "")) * 100),
    );
  }
}
