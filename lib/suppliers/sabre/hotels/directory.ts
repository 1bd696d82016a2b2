import { z } from "zod";
import type { Coordinates } from "@/lib/travel/geo";
import { addDays } from "@/lib/travel/time";
import { dayIn } from "@/lib/travel/zones";
import type { Read } from "../../outcomes";
import { failed, ok, readableOf, UNREADABLE } from "../../parsing";
import type { HotelDirectory, HotelQuery, ListedHotel } from "../../ports";
import type { Sabre } from "../connection";
import { ask, failureIn, notesIn, resultsSchema, vouchesForNone } from "../results";
import { hotelInfoSchema, propertyOf } from "./property";
import { availRequest, detailsRequest } from "./requests";
import { availSchema, NO_SUCH_HOTEL } from "./shopping";

const RADIUS_KM = 60;
const DAYS_AHEAD = 60;

const entrySchema = z.object({ HotelInfo: z.unknown() });

const detailsSchema = z.object({
  GetHotelDetailsRS: z.object({
    ApplicationResults: resultsSchema,
    HotelDetailsInfo: z
      .object({ HotelInfo: z.looseObject({}), HotelDescriptiveInfo: z.looseObject({}).optional() })
      .optional(),
  }),
});

/** Sabre lists hotels only through an availability search, so a name is sought on a trial stay. */
export function sabreDirectory(sabre: Sabre): HotelDirectory {
  return {
    supplier: "sabre",
    isBilled: true,
    searchByName: async (name, _countryCode, center) =>
      center ? searchByName(sabre, name, center) : failed("supplier_error", "Sabre needs a place"),
    lookUp: (hotelCode) => lookUp(sabre, hotelCode),
  };
}

function trialStay(sabre: Sabre): Pick<HotelQuery, "checkIn" | "checkOut" | "rooms" | "currency"> {
  const checkIn = addDays(dayIn(sabre.now(), "UTC"), DAYS_AHEAD);
  const rooms = [{ adults: 1, childAges: [] }];
  return { checkIn, checkOut: addDays(checkIn, 1), rooms, currency: "USD" };
}

async function searchByName(
  sabre: Sabre,
  name: string,
  center: Coordinates,
): Promise<Read<ListedHotel[]>> {
  const query = { ...trialStay(sabre), center, radiusKm: RADIUS_KM };
  const body = availRequest(query, sabre.credentials.pcc, name);
  const reply = await ask(sabre, "/v5/get/hotelavail", body, availSchema);
  if (reply.kind === "failed") return reply;
  if (!reply.value) return ok([]);
  const { ApplicationResults, HotelAvailInfos } = reply.value.GetHotelAvailRS;
  const entries = HotelAvailInfos?.HotelAvailInfo ?? [];
  if (entries.length === 0 && !vouchesForNone(ApplicationResults)) {
    return failureIn(ApplicationResults);
  }
  return readableOf(entries.map((entry) => listed(entrySchema.safeParse(entry).data?.HotelInfo)));
}

async function lookUp(sabre: Sabre, hotelCode: string): Promise<Read<ListedHotel | null>> {
  const body = detailsRequest(trialStay(sabre), hotelCode, sabre.credentials.pcc);
  const reply = await ask(sabre, "/v5/get/hoteldetails", body, detailsSchema);
  if (reply.kind === "failed") return reply;
  if (!reply.value) return ok(null);
  const { ApplicationResults, HotelDetailsInfo: info } = reply.value.GetHotelDetailsRS;
  if (NO_SUCH_HOTEL.test(notesIn(ApplicationResults))) return ok(null);
  if (!info) return failureIn(ApplicationResults);
  const hotel = listed({ ...info.HotelInfo, ...info.HotelDescriptiveInfo });
  return hotel ? ok(hotel) : UNREADABLE;
}

function listed(hotelInfo: unknown): ListedHotel | null {
  const info = hotelInfoSchema.safeParse(hotelInfo).data;
  if (!info) return null;
  const cityName = info.LocationInfo.Address?.CityName?.value;
  return { ...propertyOf(info), supplierCode: info.HotelCode, cityName };
}
