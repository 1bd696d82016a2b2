import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import type { ChatPage, World, WorldOptions } from "holdfast/testing";

export { WORK_TRIP } from "@/testing/book-trip";

/** The room cannot be undone, so it is bought after the ticket, and its rate has then expired. */
export const HOTEL_FAILS_LAST: WorldOptions = {
  suppliers: ["sabre"],
  hotelRates: "nonrefundable",
  faults: [{ on: "hotel.book", do: "rate_expired" }],
};

export const ALL_BOOKED = ["flight ticketed", "hotel confirmed", "payment captured"];

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** The page shows one confirmed trip, with the suppliers' own references, for the sum agreed. */
export async function expectBooked(
  chat: ChatPage,
  world: World,
  dueNowMinor: number,
): Promise<void> {
  const record = chat.trip("confirmed");
  await expect(record).toHaveCount(1);
  const { orders, payments } = await world.ledger();
  const live = orders.filter(({ state }) => state === "ticketed" || state === "confirmed");
  const { trip } = await chat.view();
  expect(live.map(({ kind }) => kind).sort()).toEqual(trip?.items.map(({ kind }) => kind).sort());
  for (const { kind, locator, ticketNumbers = [] } of live) {
    expect(ticketNumbers.length > 0).toBe(kind === "flight");
    for (const code of [locator, ...ticketNumbers]) await expect(record).toContainText(code);
  }
  const captures = payments.filter(({ state }) => state === "captured");
  expect(captures.map(({ captured }) => captured.minor)).toEqual(dueNowMinor ? [dueNowMinor] : []);
}

export function expectAccessible(page: Page): Promise<void> {
  return expectNoViolation(page, { type: "tag", values: WCAG_22_AA });
}

/** A theme changes only colours, so the other rules are checked once. Ends in the light one. */
export async function expectAccessibleInBothThemes(page: Page): Promise<void> {
  await page.emulateMedia({ colorScheme: "dark" });
  await expectNoViolation(page, { type: "rule", values: ["color-contrast", "link-in-text-block"] });
  await page.emulateMedia({ colorScheme: "light" });
  await expectAccessible(page);
}

async function expectNoViolation(
  page: Page,
  runOnly: { type: "tag" | "rule"; values: string[] },
): Promise<void> {
  // A colour that is half way to the next one can lack contrast.
  await page.evaluate(() => {
    for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
  });
  // axe calls a control too small if the page happens to be scrolled so that a bar half covers it.
  const setBars = (position: string) =>
    page.locator(".sticky").evaluateAll((bars, it) => {
      for (const bar of bars) bar.style.position = it;
    }, position);
  await setBars("static");
  const { violations } = await new AxeBuilder({ page })
    // No page has a frame, so axe needs no second page to join its results in.
    .setLegacyMode()
    .options({ runOnly, resultTypes: ["violations"] })
    .analyze();
  await setBars("");
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

/** Nothing pokes out sideways, of the page or of anything in it that scrolls. */
export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll("html, main *, header, dialog *")]
      .filter(
        (element) =>
          element.matches("html, header") || getComputedStyle(element).overflowX === "auto",
      )
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.className),
  );
  expect(tooWide).toEqual([]);
}
