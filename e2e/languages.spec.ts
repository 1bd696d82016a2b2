import { expect, test } from "holdfast/testing";
import { readMessages } from "@/lib/platform/messages";
import { languageSchema } from "@/lib/travel/language";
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

test.describe("a Spanish browser", () => {
  test.use({ locale: "es-ES" });

  test("is sent the pages' Spanish text, and no other language or reply", async ({
    start,
    page,
  }) => {
    const bodies: Promise<string>[] = [];
    page.on("response", (response) => {
      const isCode = ["document", "script"].includes(response.request().resourceType());
      if (isCode) bodies.push(response.text());
    });
    await start();
    const downloaded = (await Promise.all(bodies)).join();
    const isSent = (text: string) => downloaded.includes(text);

    const languages = languageSchema.options;
    expect(languages.filter((it) => isSent(readMessages(it, "welcome").promise))).toEqual(["es"]);
    expect(languages.filter((it) => isSent(readMessages(it, "trip").confirmed))).toEqual([]);
  });
});
