import { words } from "../support/lists";

/** IATA city codes, each with its airports, the main one first. */
// biome-ignore format: a table
const AREAS = new Map(Object.entries({
  NYC: "JFK EWR LGA", CHI: "ORD MDW", WAS: "IAD DCA BWI", DTT: "DTW", QDF: "DFW DAL",
  QHO: "IAH HOU", QLA: "LAX BUR LGB SNA ONT", QSF: "SFO OAK SJC", QMI: "MIA FLL", ORL: "MCO",
  YTO: "YYZ YTZ", YMQ: "YUL", YEA: "YEG", SAO: "GRU CGH VCP", RIO: "GIG SDU", BHZ: "CNF",
  BUE: "EZE AEP", LON: "LHR LGW STN LTN LCY", PAR: "CDG ORY", MIL: "MXP LIN BGY", ROM: "FCO CIA",
  STO: "ARN BMA", MOW: "SVO DME VKO", BUH: "OTP", REK: "KEF", TCI: "TFS TFN", EAP: "BSL",
  IZM: "ADB", ANK: "ESB", BAK: "GYD", IEV: "KBP", THR: "IKA THR", CAS: "CMN", DKR: "DSS",
  TYO: "HND NRT", OSA: "KIX ITM", SPK: "CTS", SEL: "ICN GMP", BJS: "PEK PKX", SHA: "PVG SHA",
  SIA: "XIY", JKT: "CGK HLP",
}).map(([code, airports]) => [code, words(airports)]));

export const metroAirportCodes = (code: string): string[] | undefined => AREAS.get(code);

export function cityCodeOf(airportCode: string): string {
  for (const [code, airports] of AREAS) {
    // Codes in Q are a reservation system's own groupings, not the codes of cities.
    if (!code.startsWith("Q") && airports.includes(airportCode)) return code;
  }
  return airportCode;
}
