import { expect, test } from "vitest";
import { bookFirstOptions } from "@/testing/book-trip";
import { confirm, ofKind } from "../../conversation/chats";
import { enterAs } from "../../support/staff";
import { CONTACT, saveProfile, ZOE } from "../people";

const LEO = { givenName: "Leo", familyName: "García", bornOn: "2019-06-01", gender: "male" };

export function profiles(open) {
  test("home, saved people, wishes and a typed number reach the airline, and the number no screen", async () => {
    const { world, chat } = await open({ policy: "leisure" });
    const companions = [{ ...LEO, meal: "CHML" }];
    await saveProfile(chat.visitor, {
      homeAirport: "BOS",
      seat: "window",
      self: ZOE,
      contact: CONTACT,
      companions,
    });

    const shown = await chat.say("Denver Tue to Thu with my 7 year old");
    expect(shown.request.flight).toMatchObject({
      from: "BOS",
      to: "DEN",
      returnDate: "2027-03-18",
    });
    expect(shown.reply).toContain("Boston (BOS), your home airport");
    const chosen = await chat.act({ type: "select", optionIds: [shown.options[0].id] });
    const tap = chosen.suggestions.find(({ label }) =>
      label.includes("Zoë O'Neil-García and Leo García"),
    );
    const first = await chat.act(tap.send.action);
    expect(first.reply).toContain("a window seat for Zoë O'Neil-García; a child's meal for Leo");

    const quoted = await chat.say("aisle, add my frequent flyer number ZZ123456");
    expect(quoted.reply).toContain("saved frequent flyer number ••••3456");
    const booked = await confirm(chat, quoted);
    const [{ requests }] = (await world.ledger()).orders;
    expect(requests.join()).toMatch(/ZZ123456/);
    expect(requests.join()).toMatch(/CHML/);
    expect(requests.join()).toMatch(/aisle/i);
    const account = await chat.visitor.json("/api/v1/account");
    expect(JSON.stringify([booked, await chat.audit(), account])).not.toContain("123456");
  });

  test("a stated origin, or a trip to the home town, is left alone", async () => {
    const { chat } = await open();
    expect((await chat.say("mi aeropuerto habitual es Boston")).reply).toContain(
      "Guardé Boston (BOS)",
    );
    expect((await chat.say("a flight to Boston")).asks).toContain("flight.from");
    expect((await chat.say("start over, Miami to Denver")).request.flight.from).toBe("MIA");
  });

  test("a number typed to an agent is masked there too, and still saved", async () => {
    const { app, world, chat } = await open();
    await chat.act({ type: "handoff" });
    const agent = await enterAs(app.visitor(), world, "agent");
    const { id } = await app.db.case.findFirst({ where: { conversationId: chat.id } });
    await agent.json(`/api/v1/desk/cases/${id}/acts`, { body: { type: "claim" } });

    expect((await chat.say("my SkyMiles is 9012345678")).reply).toMatch(/^I saved Delta.*5678/);
    expect(JSON.stringify(await agent.json(`/api/v1/desk/cases/${id}`))).not.toContain(
      "9012345678",
    );
  });

  test("a bad profile is refused by field, and a saved number survives an edit by its id", async () => {
    const { visitor } = (await open()).chat;
    const { profile } = await saveProfile(visitor, {
      loyalty: [{ airline: "united", number: "ab 123-456" }],
    });
    expect(profile.loyalty).toMatchObject([{ airline: "UA", masked: "••••3456" }]);

    const body = {
      homeAirport: "Xyzzyq",
      loyalty: [{ airline: "Air Nowhere", number: "12345" }],
      self: { ...ZOE, bornOn: "2999-01-01" },
    };
    const refused = await visitor.request("/api/v1/account/profile", { method: "PUT", body });
    expect((await refused.json()).errors.map(({ field }) => field)).toEqual([
      "homeAirport",
      "loyalty.0.airline",
      "self.bornOn",
    ]);
    const edited = await saveProfile(visitor, { loyalty: [{ id: profile.loyalty[0].id }] });
    expect(edited.profile.loyalty).toEqual(profile.loyalty);
  });

  test("the same as last time is that trip on the same weekdays, priced afresh", async () => {
    const { world, chat, converse } = await open();
    const { trip } = await bookFirstOptions(chat, "Boston to Chicago Tue to Thu with a hotel");
    const [flight, hotel] = ["flight", "hotel"].map(
      (kind) => trip.items.find((it) => it.kind === kind).listing,
    );
    const again = () => chat.visitor.converse({ world });
    const week = { from: "BOS", to: "CHI", departDate: "2027-04-06", returnDate: "2027-04-08" };

    const copy = await (await again()).say("same as last time but the week of April 5");
    expect(copy.request.flight).toMatchObject({
      ...week,
      airline: flight.slices[0].segments[0].carrier,
    });
    expect(copy.reply).toContain("copying your trip of Tue, Mar 16 to Thu, Mar 18");
    expect(ofKind(copy, "flight")[0].departsAt).toContain("2027-04-06");
    const [room] = ofKind(copy, "hotel");
    expect(room.propertyId).toBe(hotel.property.id);
    const gap = (room.total.minor - hotel.price.total.minor) / 100;
    const difference = gap
      ? `$${Math.abs(gap).toFixed(2)} ${gap > 0 ? "more" : "less"}`
      : "the same price";
    expect(copy.reply).toContain(`${hotel.property.name} again, ${difference}`);

    const undated = await again();
    expect((await undated.say("lo mismo que la última vez")).asks).toContain("flight.departDate");
    const answered = await undated.say("la semana del 5 de abril");
    expect(answered.request.flight).toMatchObject(week);
    expect(answered.reply).toContain("Respecto a la última vez");

    const changed = await (await again()).say("跟上次一樣，4月6日，不要飯店");
    expect(changed.request).toEqual({ flight: expect.objectContaining(week) });
    expect((await (await converse()).say("same as last time")).reply).toContain(
      "no confirmed trip",
    );
  });
}
