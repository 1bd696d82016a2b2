import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ERRATA } from "./exceptions";

export const SPECS_DIR = process.env.SUPPLIER_SPECS_DIR;

export const NO_SPECS = "SUPPLIER_SPECS_DIR does not name the folder of the suppliers' specs";

const amadeus = (name: string) => `amadeus/${name}_swagger_specification.json`;

export const AMADEUS = {
  token: amadeus("Authorizaton_v1"),
  search: amadeus("FlightOffersSearch_v2"),
  price: amadeus("FlightOffersPrice_v1"),
  create: amadeus("FlightCreateOrders_v1"),
  manage: amadeus("FlightOrderManagement_v1"),
  seatMaps: amadeus("SeatMapDisplay_v1"),
  hotelList: amadeus("HotelList_v1"),
  hotelNames: amadeus("HotelNameAutocomplete_v1"),
  hotelSearch: amadeus("HotelSearch_v3"),
  hotelBooking: amadeus("HotelBooking_v2").replace("_swagger", "_Swagger"),
};

const FILES = {
  amadeus: Object.values(AMADEUS),
  sabre: [
    "sabre/booking-management.yml",
    "sabre/bargain-finder-max.yml",
    "sabre/get-seats.yml",
    "sabre/revalidate-itinerary.yml",
    "sabre/get-hotel-avail-v5.derived.schema.json",
    "sabre/get-hotel-details-v5.derived.schema.json",
    "sabre/hotel-price-check-v5.derived.schema.json",
    "sabre/get-vehicle-availability-v2.condensed.schema.json",
  ],
  duffel: ["duffel/openapi.community.yaml"],
};

/** A spec or a sample. The YAML must be read as 1.2, in which the status NO is not `false`. */
export function load(file: string) {
  const text = readFileSync(join(SPECS_DIR, file), "utf8");
  return file.endsWith(".json") ? JSON.parse(text) : parse(text, { maxAliasCount: -1 });
}

export function resolve(spec, node) {
  if (!node?.$ref) return node;
  const keys = node.$ref.split("/").slice(1);
  return resolve(
    spec,
    keys.reduce((parent, key) => parent[key], spec),
  );
}

/** Every operation of every spec, in one shape whether it is Swagger, OpenAPI or a bare schema. */
export function loadOperations() {
  return Object.entries(FILES).flatMap(([supplier, files]) =>
    files.map(corrected).flatMap((spec) =>
      (spec.paths ? operationsIn(spec) : [bareOperation(spec)]).map((operation) => ({
        ...operation,
        spec,
        path: `/${supplier}${operation.path}`,
      })),
    ),
  );
}

function corrected(file: string) {
  const spec = load(file);
  for (const erratum of ERRATA) if (erratum.file.test(file)) erratum.correct(spec);
  return spec;
}

function operationsIn(spec) {
  const { url, variables } = spec.servers?.[0] ?? {};
  const base =
    spec.basePath ?? variables?.basePath?.default ?? new URL(url).pathname.replace(/\/$/, "");
  const schemaIn = (holder) => {
    const { schema, content = {} } = resolve(spec, holder) ?? {};
    return schema ?? Object.values(content)[0]?.schema;
  };
  return Object.entries(spec.paths).flatMap(
    ([path, { parameters: shared = [], description, ...methods }]) =>
      Object.entries(methods).map(
        ([method, { parameters: own = [], requestBody, responses = {} }]) => {
          const parameters = [...shared, ...own].map((parameter) => resolve(spec, parameter));
          const replies = Object.entries(responses).map(([status, reply]) => [
            status,
            schemaIn(reply),
          ]);
          return {
            method: method.toUpperCase(),
            path: base + path,
            parameters,
            request: schemaIn(
              requestBody ?? parameters.find((parameter) => parameter.in === "body"),
            ),
            replies: Object.fromEntries(replies),
          };
        },
      ),
  );
}

function bareOperation(spec) {
  const [method, path] = spec["x-endpoint"].split(" ");
  const [request, reply] = [spec["x-request"], spec["x-response"]].map(($ref) => ({ $ref }));
  return { method, path, parameters: [], request, replies: { 200: reply } };
}
