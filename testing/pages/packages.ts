import type { Locator, Page } from "@playwright/test";

/** The bundles above the lists, in English. */
export class PackagesPage {
  readonly list: Locator;

  constructor(page: Page) {
    this.list = page.getByRole("region", { name: "Packages" });
  }

  card(label: "Best value" | "Cheapest" | "Most convenient"): Locator {
    return this.list.getByRole("article", { name: label });
  }

  chooseButton(label: Parameters<PackagesPage["card"]>[0]): Locator {
    return this.card(label).getByRole("button", { name: "Choose package" });
  }
}
