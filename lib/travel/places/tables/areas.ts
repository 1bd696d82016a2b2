// The format is described in rows.ts.

/** Islands and regions, each under the code of its gateway. */
export const REGIONS = `
DPS|Bali||巴厘岛|峇里岛;巴厘
HNL|Hawaii|Hawái|夏威夷|Oahu
OGG|Maui||茂宜岛
LIH|Kauai||可爱岛
KOA|Big Island|||Kona
LAX|California||加州|加利福尼亚;SoCal
MIA|Florida||佛罗里达|佛州
DFW|Texas||得克萨斯|德州
ANC|Alaska||阿拉斯加
DEN|Colorado||科罗拉多
EYW|Florida Keys|Cayos de Florida
RNO|Lake Tahoe|Lago Tahoe|太浩湖|Tahoe
BZN|Yellowstone||黄石公园
FAT|Yosemite||优胜美地
FLG|Grand Canyon|Gran Cañón|大峡谷
BOS|New England|Nueva Inglaterra|新英格兰
MID|Yucatán||尤卡坦
CUZ|Machu Picchu||马丘比丘
FTE|Patagonia||巴塔哥尼亚
GYE|Galápagos||加拉帕戈斯|Galapagos Islands;Islas Galápagos
IGR|Iguazu Falls|Iguazú|伊瓜苏|Cataratas del Iguazú
LIR|Guanacaste
LON|England|Inglaterra|英格兰
EDI|Scotland|Escocia|苏格兰
CWL|Wales|Gales|威尔士
PMI|Mallorca||马略卡岛|Majorca;Balearic Islands;Baleares;Islas Baleares
MAH|Menorca|||Minorca
TFS|Tenerife||特内里费
LPA|Gran Canaria||大加那利岛
LPA|Canary Islands|Canarias|加那利群岛|Canaries;Islas Canarias
ACE|Lanzarote
FUE|Fuerteventura
SVQ|Andalusia|Andalucía|安达卢西亚
AGP|Costa del Sol
SDR|Asturias
SCQ|Galicia
BCN|Catalonia|Cataluña|加泰罗尼亚
BIO|Basque Country|País Vasco
FAO|Algarve||阿尔加维
FNC|Madeira||马德拉
PDL|Azores||亚速尔群岛
FLR|Tuscany|Toscana|托斯卡纳
CTA|Sicily|Sicilia|西西里|西西里岛
CAG|Sardinia|Cerdeña|撒丁岛
NAP|Amalfi Coast|Costa Amalfitana|阿马尔菲海岸|Amalfi
BRI|Puglia|Apulia
MIL|Lake Como|Lago de Como|科莫湖
MRS|Provence|Provenza|普罗旺斯
NCE|French Riviera|Costa Azul|蔚蓝海岸|Côte d'Azur;South of France
AJA|Corsica|Córcega|科西嘉岛
GVA|Alps|Alpes|阿尔卑斯|Swiss Alps;French Alps;阿尔卑斯山
MUC|Bavaria|Baviera|巴伐利亚
RVN|Lapland|Laponia|拉普兰
JTR|Santorini||圣托里尼
JMK|Mykonos|Míkonos|米科诺斯
HER|Crete|Creta|克里特岛
RHO|Rhodes|Rodas|罗德岛
CFU|Corfu|Corfú|科孚岛
ASR|Cappadocia|Capadocia|卡帕多奇亚
GOI|Goa||果阿
COK|Kerala||喀拉拉
LGK|Langkawi||兰卡威
MPH|Boracay||长滩岛
PPS|Palawan||巴拉望
PQC|Phu Quoc||富国岛
OKA|Okinawa||冲绳
CTS|Hokkaido||北海道
HAK|Hainan||海南|海南岛
KMG|Yunnan||云南
CTU|Sichuan||四川
LXA|Tibet|Tíbet|西藏
URC|Xinjiang||新疆
KWE|Guizhou||贵州
CAN|Guangdong||广东
HBA|Tasmania||塔斯马尼亚
PPT|Tahiti|Tahití|大溪地
BOB|Bora Bora||波拉波拉岛
SPN|Saipan||塞班岛|塞班
`;

/** What `Intl.DisplayNames` does not call a country. */
export const COUNTRY_ALIASES: Record<string, string> = {
  US: "USA;US;America;the States;United States of America;EEUU;EE UU;EUA",
  GB: "UK;Britain;Great Britain;Gran Bretaña",
  AE: "UAE;Emiratos;Emiratos Árabes;阿联酋",
  NL: "Holland;Holanda",
  CZ: "Czech Republic;República Checa",
  TR: "Turkey",
  KR: "Korea;Corea;南韩",
  DO: "DR;Dominicana;多米尼加",
  AU: "澳洲",
  NZ: "NZ;纽西兰",
  IT: "义大利",
  ID: "印尼",
  MV: "马尔地夫",
  MX: "Méjico",
  MM: "Myanmar;Burma",
  CI: "Ivory Coast",
  VN: "Viet Nam",
  BA: "Bosnia",
  TT: "Trinidad",
  TC: "Turks and Caicos",
  SA: "Saudi;沙特",
};

/** Where the largest city with a large airport is not the country's main gateway. */
export const GATEWAYS: Record<string, string> = {
  CN: "BJS",
  IN: "DEL",
  DE: "FRA",
  CH: "ZRH",
  EC: "UIO",
  VN: "SGN",
  ZA: "JNB",
  PK: "ISB",
  FJ: "NAN",
  DO: "SDQ",
  JM: "MBJ",
  IL: "TLV",
  CY: "LCA",
  MT: "MLA",
  HN: "SAP",
  MC: "NCE",
  AD: "BCN",
  LI: "ZRH",
  VA: "ROM",
  SM: "BLQ",
};

/** Spanish and Chinese names of the states that travelers use to tell namesakes apart. */
export const REGION_ALIASES: Record<string, string> = {
  California: "加州;加利福尼亚;Calif;Cali",
  Oregon: "俄勒冈;俄勒冈州;奥勒冈",
  Maine: "缅因;缅因州",
  Texas: "德州;得克萨斯",
  Florida: "佛州;佛罗里达",
  Massachusetts: "Mass;麻省;马萨诸塞",
  "New York": "Nueva York;纽约州",
  Ontario: "安大略",
  England: "Inglaterra;英格兰",
  Scotland: "Escocia;苏格兰",
};
