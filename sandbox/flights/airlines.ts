import { words } from "../support/lists";

export type Airline = {
  code: string;
  name: string;
  /** The first three digits of its ticket numbers. */
  ticketPrefix: string;
  country: string;
  /** The main hub comes first. */
  hubs: string[];
  style: Style;
};

type Style = "global" | "national" | "regional" | "low_cost";
type Row = [code: string, name: string, prefix: string, country: string, hubs: string];

const ROWS: Readonly<Record<Style, Row[]>> = {
  global: [
    ["UA", "UNITED AIRLINES", "016", "US", "ORD EWR SFO IAH DEN IAD LAX"],
    ["DL", "DELTA AIR LINES", "006", "US", "ATL JFK DTW MSP SEA SLC LAX BOS LGA"],
    ["AA", "AMERICAN AIRLINES", "001", "US", "DFW JFK MIA ORD CLT PHL PHX LAX DCA"],
    ["BA", "BRITISH AIRWAYS", "125", "GB", "LHR LGW"],
    ["LH", "LUFTHANSA", "220", "DE", "FRA MUC"],
    ["AF", "AIR FRANCE", "057", "FR", "CDG"],
    ["KL", "KLM", "074", "NL", "AMS"],
    ["TK", "TURKISH AIRLINES", "235", "TR", "IST"],
    ["EK", "EMIRATES", "176", "AE", "DXB"],
    ["QR", "QATAR AIRWAYS", "157", "QA", "DOH"],
    ["SQ", "SINGAPORE AIRLINES", "618", "SG", "SIN"],
    ["CX", "CATHAY PACIFIC", "160", "HK", "HKG"],
    ["NH", "ALL NIPPON AIRWAYS", "205", "JP", "HND NRT KIX"],
    ["KE", "KOREAN AIR", "180", "KR", "ICN"],
    ["AC", "AIR CANADA", "014", "CA", "YYZ YVR YUL"],
    ["QF", "QANTAS", "081", "AU", "SYD MEL BNE PER"],
  ],
  national: [
    ["IB", "IBERIA", "075", "ES", "MAD"],
    ["AZ", "ITA AIRWAYS", "055", "IT", "FCO"],
    ["LX", "SWISS", "724", "CH", "ZRH"],
    ["OS", "AUSTRIAN AIRLINES", "257", "AT", "VIE"],
    ["SN", "BRUSSELS AIRLINES", "082", "BE", "BRU"],
    ["SK", "SAS", "117", "DK", "CPH ARN OSL"],
    ["AY", "FINNAIR", "105", "FI", "HEL"],
    ["TP", "TAP AIR PORTUGAL", "047", "PT", "LIS"],
    ["EI", "AER LINGUS", "053", "IE", "DUB"],
    ["LO", "LOT POLISH AIRLINES", "080", "PL", "WAW"],
    ["SU", "AEROFLOT", "555", "RU", "SVO LED"],
    ["LY", "EL AL", "114", "IL", "TLV"],
    ["SV", "SAUDIA", "065", "SA", "JED RUH"],
    ["MS", "EGYPTAIR", "077", "EG", "CAI"],
    ["ET", "ETHIOPIAN AIRLINES", "071", "ET", "ADD"],
    ["KQ", "KENYA AIRWAYS", "706", "KE", "NBO"],
    ["AT", "ROYAL AIR MAROC", "147", "MA", "CMN"],
    ["SA", "SOUTH AFRICAN AIRWAYS", "083", "ZA", "JNB"],
    ["AI", "AIR INDIA", "098", "IN", "DEL BOM BLR"],
    ["CA", "AIR CHINA", "999", "CN", "PEK CTU"],
    ["MU", "CHINA EASTERN", "781", "CN", "PVG KMG XIY"],
    ["CZ", "CHINA SOUTHERN", "784", "CN", "CAN URC"],
    ["JL", "JAPAN AIRLINES", "131", "JP", "HND NRT"],
    ["BR", "EVA AIR", "695", "TW", "TPE"],
    ["TG", "THAI AIRWAYS", "217", "TH", "BKK"],
    ["VN", "VIETNAM AIRLINES", "738", "VN", "SGN HAN"],
    ["MH", "MALAYSIA AIRLINES", "232", "MY", "KUL"],
    ["GA", "GARUDA INDONESIA", "126", "ID", "CGK DPS"],
    ["PR", "PHILIPPINE AIRLINES", "079", "PH", "MNL"],
    ["NZ", "AIR NEW ZEALAND", "086", "NZ", "AKL"],
    ["FJ", "FIJI AIRWAYS", "260", "FJ", "NAN"],
    ["HA", "HAWAIIAN AIRLINES", "173", "US", "HNL"],
    ["AM", "AEROMEXICO", "139", "MX", "MEX"],
    ["AV", "AVIANCA", "134", "CO", "BOG SAL"],
    ["LA", "LATAM AIRLINES", "045", "CL", "SCL GRU LIM"],
    ["AR", "AEROLINEAS ARGENTINAS", "044", "AR", "EZE AEP"],
  ],
  regional: [
    ["AS", "ALASKA AIRLINES", "027", "US", "SEA SFO PDX ANC"],
    ["B6", "JETBLUE", "279", "US", "JFK BOS FLL"],
    ["WS", "WESTJET", "838", "CA", "YYC"],
    ["CM", "COPA AIRLINES", "230", "PA", "PTY"],
    ["AD", "AZUL", "577", "BR", "VCP REC"],
    ["FI", "ICELANDAIR", "108", "IS", "KEF"],
    ["A3", "AEGEAN AIRLINES", "390", "GR", "ATH"],
    ["KC", "AIR ASTANA", "465", "KZ", "ALA"],
    ["PK", "PAKISTAN INTERNATIONAL", "214", "PK", "KHI ISB"],
    ["BG", "BIMAN BANGLADESH", "997", "BD", "DAC"],
    ["P4", "AIR PEACE", "710", "NG", "LOS"],
    ["HF", "AIR COTE D IVOIRE", "483", "CI", "ABJ"],
    ["PX", "AIR NIUGINI", "656", "PG", "POM"],
    ["VA", "VIRGIN AUSTRALIA", "795", "AU", "BNE MEL SYD"],
  ],
  low_cost: [
    ["WN", "SOUTHWEST AIRLINES", "526", "US", "MDW DAL DEN LAS BWI MCO"],
    ["U2", "EASYJET", "888", "GB", "LGW MXP GVA BER"],
    ["VY", "VUELING", "030", "ES", "BCN ORY"],
    ["6E", "INDIGO", "312", "IN", "DEL HYD CCU MAA"],
    ["G3", "GOL", "127", "BR", "GIG BSB CGH"],
    ["Y4", "VOLARIS", "036", "MX", "GDL MEX TIJ"],
  ],
};

const STYLES: readonly Style[] = ["global", "national", "regional", "low_cost"];

export const AIRLINES: readonly Airline[] = STYLES.flatMap((style) =>
  ROWS[style].map(([code, name, ticketPrefix, country, hubs]) => {
    return { code, name, ticketPrefix, country, hubs: words(hubs), style };
  }),
);

const BY_CODE = new Map(AIRLINES.map((each) => [each.code, each]));

export const findAirline = (code: string): Airline | undefined => BY_CODE.get(code);

/** For a code that the sandbox itself wrote. */
export function airline(code: string): Airline {
  const found = findAirline(code);
  if (!found) throw new Error(`No airline has the code ${code}`);
  return found;
}
