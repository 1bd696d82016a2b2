import { expect, type Locator, type Page } from "@playwright/test";

type Credentials = { email: string; password: string };

/** The header's menu, /sign-in and /account, in English. */
export class AccountPage {
  readonly profile: Locator;

  constructor(readonly page: Page) {
    this.profile = page.getByRole("form", { name: "Travel profile" });
  }

  async chooseFromMenu(name: string): Promise<void> {
    await this.page.getByRole("button", { name: "Account menu" }).click();
    const menu = this.page.getByRole("navigation", { name: "Account menu" });
    await menu.getByText(name, { exact: true }).click();
  }

  /** From the sign-in page. */
  async signUp({ name, ...credentials }: Credentials & { name: string }): Promise<void> {
    await expect(this.page.getByRole("button", { name: "Sign in" })).toBeEnabled();
    await this.page.getByRole("button", { name: "Create an account" }).click();
    await this.page.getByLabel("Name").fill(name);
    await this.submit(credentials, "Create account");
  }

  signIn(credentials: Credentials): Promise<void> {
    return this.submit(credentials, "Sign in");
  }

  section(name: string): Locator {
    return this.profile.getByRole("region", { name, exact: true });
  }

  async saveProfile(): Promise<void> {
    await this.profile.getByRole("button", { name: "Save profile" }).click();
  }

  private async submit({ email, password }: Credentials, button: string): Promise<void> {
    await this.page.getByLabel("Email").fill(email);
    await this.page.getByLabel("Password").fill(password);
    await this.page.getByRole("button", { name: button, exact: true }).click();
  }
}
