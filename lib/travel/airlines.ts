// A code, the airline's name, then what travelers also call it. A leading ~ marks a name that is
// an everyday word or a place too, and so means the airline only where an airline is expected.
const TABLE = `
AA American Airlines|~American|American Air|美国航空|美航
UA United Airlines|United|联合航空|美联航|美国联合航空
DL Delta Air Lines|Delta|达美|达美航空
WN Southwest Airlines|Southwest|~South West|西南航空
AS Alaska Airlines|~Alaska|Alaskan|阿拉斯加航空
B6 JetBlue|Jet Blue|捷蓝航空
NK Spirit Airlines|~Spirit
F9 Frontier Airlines|~Frontier
HA Hawaiian Airlines|~Hawaiian|夏威夷航空
G4 Allegiant Air|Allegiant
SY Sun Country Airlines|Sun Country
AC Air Canada|加拿大航空|加航
WS WestJet|West Jet|西捷航空
TS Air Transat
PD Porter Airlines|~Porter
AM Aeroméxico|Aero Mexico|墨西哥航空
Y4 Volaris
VB Viva Aerobus|VivaAerobus|~Viva
CM Copa Airlines|~Copa
AV Avianca
LA LATAM Airlines|LATAM
AR Aerolíneas Argentinas
G3 GOL|Gol Linhas Aéreas
AD Azul Brazilian Airlines|~Azul
H2 Sky Airline
JA JetSMART
BW Caribbean Airlines
BA British Airways|英国航空|英航
VS Virgin Atlantic|~Virgin|维珍航空
U2 easyJet|Easy Jet|易捷航空
FR Ryanair|Ryan Air|瑞安航空
LS Jet2
EI Aer Lingus
AF Air France|Airfrance|法国航空|法航
TO Transavia France
HV Transavia
KL KLM|荷兰皇家航空|荷兰航空|荷航
LH Lufthansa|汉莎|汉莎航空
EW Eurowings
DE Condor
LX SWISS|Swiss International Air Lines|瑞士航空
OS Austrian Airlines|~Austrian|奥地利航空
SN Brussels Airlines
IB Iberia|西班牙航空|伊比利亚航空
UX Air Europa
VY Vueling
V7 Volotea
NT Binter Canarias|Binter
TP TAP Air Portugal|~TAP|TAP Portugal|葡萄牙航空
AZ ITA Airways|~ITA|Alitalia|意大利航空
SK SAS|Scandinavian Airlines|北欧航空
DY Norwegian Air|~Norwegian
AY Finnair|芬兰航空|芬航
FI Icelandair|冰岛航空
LO LOT Polish Airlines|LOT Polish|波兰航空
W6 Wizz Air|Wizz|Wizzair
A3 Aegean Airlines|~Aegean
BT airBaltic|Air Baltic
JU Air Serbia
OU Croatia Airlines
RO TAROM
TK Turkish Airlines|~Turkish|土耳其航空|土航
PC Pegasus Airlines|Pegasus
SU Aeroflot|俄罗斯航空|俄航
EK Emirates|阿联酋航空
EY Etihad Airways|Etihad|阿提哈德航空
QR Qatar Airways|~Qatar|卡塔尔航空|卡航
FZ flydubai
G9 Air Arabia
SV Saudia|沙特航空
GF Gulf Air
WY Oman Air
KU Kuwait Airways
RJ Royal Jordanian
LY El Al
MS EgyptAir|Egypt Air|埃及航空
AT Royal Air Maroc
ET Ethiopian Airlines|~Ethiopian|埃塞俄比亚航空
KQ Kenya Airways
SA South African Airways|~South African|南非航空
4Z Airlink
WB RwandAir
MK Air Mauritius
AI Air India|印度航空
6E IndiGo
UL SriLankan Airlines|~SriLankan
PK Pakistan International Airlines
KC Air Astana
SQ Singapore Airlines|新加坡航空|新航
TR Scoot|酷航
MH Malaysia Airlines|马来西亚航空|马航
AK AirAsia|Air Asia|亚洲航空|亚航
TG Thai Airways|~Thai|泰国航空|泰航
PG Bangkok Airways|曼谷航空
VN Vietnam Airlines|越南航空
VJ VietJet Air|VietJet|越捷航空
GA Garuda Indonesia|Garuda|印尼鹰航
JT Lion Air|狮航
PR Philippine Airlines|菲律宾航空
5J Cebu Pacific|宿务太平洋航空
CX Cathay Pacific|Cathay|国泰|国泰航空
HX Hong Kong Airlines|香港航空
CI China Airlines|中华航空|华航
BR EVA Air|~EVA|长荣|长荣航空
JX Starlux Airlines|Starlux|星宇航空
CA Air China|中国国际航空|中国国航|国航
MU China Eastern Airlines|China Eastern|中国东方航空|东方航空|东航
CZ China Southern Airlines|China Southern|中国南方航空|南方航空|南航
HU Hainan Airlines|海南航空|海航
MF Xiamen Airlines|XiamenAir|厦门航空|厦航
3U Sichuan Airlines|四川航空|川航
ZH Shenzhen Airlines|深圳航空|深航
SC Shandong Airlines|山东航空|山航
FM Shanghai Airlines|上海航空|上航
HO Juneyao Air|Juneyao|吉祥航空
9C Spring Airlines|春秋航空
JL Japan Airlines|JAL|日本航空|日航
NH All Nippon Airways|~ANA|All Nippon|全日空
MM Peach Aviation|乐桃航空
KE Korean Air|大韩航空
OZ Asiana Airlines|Asiana|韩亚航空
7C Jeju Air|济州航空
QF Qantas|Quantas|澳洲航空|澳航
VA Virgin Australia
JQ Jetstar|捷星航空
NZ Air New Zealand|Air NZ|新西兰航空
FJ Fiji Airways|斐济航空
TN Air Tahiti Nui
`;

type Airline = { code: string; name: string; aliases: string[] };

export const AIRLINES: readonly Airline[] = TABLE.trim()
  .split("\n")
  .map((row) => {
    const [name = "", ...aliases] = row.slice(3).split("|");
    return { code: row.slice(0, 2), name, aliases };
  });

/** The code itself for an airline that we do not know. */
export function airlineName(code: string): string {
  return AIRLINES.find((airline) => airline.code === code)?.name ?? code;
}
