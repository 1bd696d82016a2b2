import { expect, test } from "holdfast/testing";
import { expectBooked, expectNoSidewaysScroll } from "./support/checks";

const LOCALES = [
  { locale: "es-ES", language: "es", confirmed: /confirmad/ },
  { locale: "zh-CN", language: "zh-Hans", confirmed: /确认/ },
  { locale: "zh-TW", language: "zh-Hant", confirmed: /確認/ },
];

for (const { locale, language, confirmed } of LOCALES) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 360, height: 740 } });

    test("the first screen's example is booked in the browser's language", async ({
      chat,
      start,
      page,
    }) => {
      const world = await start();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await chat.press(chat.button(chat.words.welcome.work.text));
      await expectNoSidewaysScroll(page);
      await chat.choose("flight", "hotel");
      await chat.fillInSampleTravelers();
      const dueNowMinor = await chat.dueNowMinor();
      await expectNoSidewaysScroll(page);
      await chat.confirm();

      await expectBooked(chat, world, dueNowMinor);
      expect((await chat.view()).reply).toMatch(confirmed);
    });
  });
}

test("the page follows the traveler into another language", async ({ chat, start, page }) => {
  await start();
  await chat.say("Quiero un vuelo de Madrid a Londres el próximo martes");
  await expect(page.getByRole("region", { name: "Vuelos" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});
