import { expect, type Locator, type Page } from "@playwright/test";
import { type Ledger, ledgerSchema } from "@/sandbox/control/schema";

/** The lab's stage as a presenter meets it. The chat inside it is a `ChatPage`. */
export class LabPage {
  readonly narration: Locator;
  readonly records: Locator;
  readonly struckFaults: Locator;
  readonly armedFaults: Locator;
  readonly money: Locator;
  readonly spend: Locator;
  readonly panel: Locator;

  constructor(readonly page: Page) {
    this.narration = page.getByRole("status", { name: "Narration" });
    this.records = page.getByRole("list", { name: "Orders and payments" }).getByRole("listitem");
    this.struckFaults = page.getByRole("list", { name: "Faults that struck" });
    this.armedFaults = page.getByRole("list", { name: "Armed faults" }).getByRole("listitem");
    this.money = page.getByRole("region", { name: "Money" });
    this.spend = page.getByRole("region", { name: "Search spend" });
    this.panel = page.getByRole("region", { name: "Control panel" });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A node of the state machine, with its verdict. */
  node(name: string): Locator {
    return this.page.getByRole("listitem", { name, exact: true });
  }

  /** Resolves when whatever plays by itself has played. */
  async open(path: string): Promise<void> {
    await this.page.goto(path);
    await this.settled();
  }

  async settled(): Promise<void> {
    await expect(this.page.getByRole("main")).toHaveAttribute("aria-busy", "false");
  }

  async press(name: string): Promise<void> {
    await this.button(name).click();
    await this.settled();
  }

  /** Takes each menu's label and the option to choose in it. */
  async arm(choices: Record<string, string>): Promise<void> {
    for (const [menu, label] of Object.entries(choices)) {
      await this.panel.getByLabel(menu, { exact: true }).selectOption({ label });
    }
    await this.press("Arm fault");
  }

  async worldId(): Promise<string> {
    const door = await this.page.getByRole("link", { name: "Agent desk" }).getAttribute("href");
    return new URL(door ?? "", this.page.url()).searchParams.get("world") ?? "";
  }

  /** From the sandbox, not from the page. */
  async ledger(): Promise<Ledger> {
    const path = `/api/v1/sandbox/worlds/${await this.worldId()}/ledger`;
    return ledgerSchema.parse(await (await this.page.request.get(path)).json());
  }
}
