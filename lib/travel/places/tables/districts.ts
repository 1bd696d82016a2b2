// The format is that of landmarks.ts. Each point is the district's rough middle.
export const DISTRICTS = `
NYC 40.7075 -74.0089|Financial District|Distrito Financiero|金融区|FiDi;Lower Manhattan
NYC 40.7158 -73.997|Chinatown|Barrio Chino|唐人街|中国城
NYC 40.7143 -73.9566|Williamsburg||威廉斯堡
NYC 40.7465 -74.0014|Chelsea||切尔西
NYC 40.7163 -74.0086|Tribeca
NYC 40.7265 -73.9815|East Village
NYC 40.7358 -74.0036|West Village
NYC 40.715 -73.9843|Lower East Side
NYC 40.7736 -73.9566|Upper East Side||上东区
NYC 40.787 -73.9754|Upper West Side||上西区
NYC 40.8116 -73.9465|Harlem
NYC 40.7447 -73.9485|Long Island City||长岛市
NYC 40.7596 -73.83|Flushing||法拉盛
CHI 41.8924 -87.6341|River North
CHI 41.8827 -87.6477|West Loop
CHI 41.9214 -87.6513|Lincoln Park
CHI 41.9088 -87.6796|Wicker Park
SFO 37.7946 -122.3999|Financial District|Distrito Financiero|金融区|FiDi
SFO 37.7941 -122.4078|Chinatown|Barrio Chino|唐人街|中国城
SFO 37.7785 -122.4056|SoMa|||South of Market
SFO 37.7599 -122.4148|Mission District
SFO 37.793 -122.4161|Nob Hill
LAX 34.0618 -118.3004|Koreatown||韩国城
BOS 42.3559 -71.055|Financial District|Distrito Financiero|金融区
BOS 42.3519 -71.0446|Seaport|||Seaport District
BOS 42.3588 -71.0707|Beacon Hill
BOS 42.3647 -71.0542|North End
WAS 38.9051 -77.0628|Georgetown||乔治城
WAS 38.9097 -77.0434|Dupont Circle
SEA 47.6253 -122.3222|Capitol Hill
SEA 47.6256 -122.3344|South Lake Union
MIA 25.8011 -80.1996|Wynwood
MIA 25.7654 -80.2193|Little Havana|Pequeña Habana
MIA 25.7281 -80.2423|Coconut Grove
ATL 33.8396 -84.3795|Buckhead
ATL 33.7833 -84.3831|Midtown
DEN 39.7526 -104.9997|LoDo
AUS 30.2497 -97.7498|South Congress
BNA 36.1525 -86.7843|The Gulch
MSY 29.9289 -90.0845|Garden District
PDX 45.5284 -122.6828|Pearl District
SAN 32.7549 -117.1977|Old Town
YTO 43.6481 -79.3817|Financial District|Distrito Financiero|金融区
YTO 43.6709 -79.3933|Yorkville
YVR 49.2838 -123.1069|Gastown
MEX 19.4195 -99.1621|Roma Norte|||Colonia Roma
MEX 19.3495 -99.162|Coyoacán
MEX 19.3637 -99.2666|Santa Fe
MEX 19.4251 -99.1637|Zona Rosa
BOG 4.6486 -74.0628|Chapinero
BOG 4.6951 -74.0309|Usaquén
BOG 4.6669 -74.0535|Zona Rosa|||Zona T
BOG 4.6766 -74.0483|Parque de la 93|||Parque 93
MDE 6.2447 -75.5937|Laureles
CTG 10.4236 -75.5513|Walled City|Ciudad Amurallada
CTG 10.4206 -75.5459|Getsemaní
CTG 10.402 -75.5556|Bocagrande
LIM -12.1494 -77.0208|Barranco
LIM -12.0977 -77.0365|San Isidro
SCL -33.4263 -70.6108|Providencia
SCL -33.4129 -70.5826|Las Condes
BUE -34.5862 -58.4262|Palermo|||Palermo Soho
BUE -34.6212 -58.3731|San Telmo
SJU 18.4655 -66.1166|Old San Juan|Viejo San Juan
RIO -22.9845 -43.2233|Leblon
LON 51.5134 -0.089|City of London|City de Londres|伦敦金融城|Financial District;Distrito Financiero;金融区;Square Mile
LON 51.5265 -0.0786|Shoreditch
LON 51.5104 -0.147|Mayfair
LON 51.4991 -0.1938|Kensington||肯辛顿
LON 51.4875 -0.1687|Chelsea||切尔西
LON 51.5096 -0.2043|Notting Hill||诺丁山
LON 51.539 -0.1426|Camden
LON 51.4975 -0.1357|Westminster||威斯敏斯特
LON 51.5126 -0.1316|West End||西区
PAR 48.8539 2.3338|Saint-Germain-des-Prés||圣日耳曼|Saint-Germain
PAR 48.8421 2.3219|Montparnasse||蒙帕纳斯
AMS 52.3741 4.8803|Jordaan
BER 52.5219 13.4015|Mitte
BER 52.4986 13.4034|Kreuzberg
MAD 40.4259 -3.7048|Malasaña
MAD 40.4227 -3.6976|Chueca
MAD 40.4297 -3.6797|Barrio de Salamanca
BCN 41.3917 2.1649|Eixample|Ensanche
BCN 41.385 2.182|El Born
LIS 38.7128 -9.1453|Bairro Alto|Barrio Alto
SHA 31.2109 121.4524|French Concession|Concesión Francesa|法租界
SHA 31.1954 121.4372|Xujiahui||徐家汇
SHA 31.2196 121.4748|Xintiandi||新天地
CAN 23.1197 113.3215|Zhujiang New Town||珠江新城
HKG 22.2776 114.1731|Wan Chai||湾仔
TPE 25.0359 121.5675|Xinyi District||信义区|Xinyi
TPE 25.0526 121.5204|Zhongshan District||中山区
TPE 25.088 121.5245|Shilin||士林|士林夜市
TYO 35.6628 139.7314|Roppongi||六本木
TYO 35.6285 139.7388|Shinagawa||品川
TYO 35.6702 139.7027|Harajuku||原宿
OSA 34.6659 135.5021|Namba||难波
OSA 34.7025 135.4959|Umeda||梅田
OSA 34.6751 135.5005|Shinsaibashi||心斋桥
SEL 37.5345 126.9946|Itaewon||梨泰院
SIN 1.2838 103.8437|Chinatown|Barrio Chino|牛车水|唐人街;中国城
BKK 13.7262 100.5297|Silom||是隆
HAN 21.034 105.8507|Hanoi Old Quarter
SYD -33.8599 151.209|The Rocks||岩石区
`;

/** Each is also "the convention center" of its city. */
export const CONVENTION_CENTERS = `
NYC 40.7578 -74.0022|Javits Center|||Javits;Javits Convention Center
CHI 41.8513 -87.6165|McCormick Place
SFO 37.7842 -122.4016|Moscone Center|||Moscone
LAS 36.1316 -115.1515|Las Vegas Convention Center|||LVCC
MCO 28.4251 -81.4692|Orange County Convention Center|||OCCC
ATL 33.7597 -84.3983|Georgia World Congress Center|||GWCC
LAX 34.0403 -118.2696|Los Angeles Convention Center
SNA 33.8004 -117.9207|Anaheim Convention Center
SAN 32.7064 -117.1619|San Diego Convention Center
SJC 37.3291 -121.889|San Jose McEnery Convention Center
SEA 47.6116 -122.3319|Seattle Convention Center
PDX 45.5283 -122.6631|Oregon Convention Center
DEN 39.7424 -104.9957|Colorado Convention Center
PHX 33.4495 -112.0697|Phoenix Convention Center
SLC 40.7669 -111.8951|Salt Palace Convention Center|||Salt Palace
DFW 32.7745 -96.8004|Kay Bailey Hutchison Convention Center
IAH 29.752 -95.3576|George R. Brown Convention Center
AUS 30.2635 -97.7396|Austin Convention Center
SAT 29.4205 -98.4838|Henry B. González Convention Center
MSY 29.9402 -90.0632|Morial Convention Center
BNA 36.1567 -86.7784|Music City Center
MIA 25.7951 -80.1334|Miami Beach Convention Center
TPA 27.9417 -82.4564|Tampa Convention Center
CLT 35.2226 -80.8456|Charlotte Convention Center
WAS 38.9046 -77.023|Walter E. Washington Convention Center
BWI 39.2853 -76.6172|Baltimore Convention Center
PHL 39.9549 -75.1603|Pennsylvania Convention Center
BOS 42.3459 -71.0459|Boston Convention and Exhibition Center|||BCEC
DTW 42.3262 -83.0496|Huntington Place
IND 39.7642 -86.164|Indiana Convention Center
MSP 44.9691 -93.2733|Minneapolis Convention Center
STL 38.6316 -90.1916|America's Center
HNL 21.2895 -157.8358|Hawaii Convention Center
YTO 43.6441 -79.3868|Metro Toronto Convention Centre
YVR 49.289 -123.1155|Vancouver Convention Centre
YMQ 45.5043 -73.5611|Palais des congrès de Montréal
MEX 19.4396 -99.2239|Centro Banamex|||Centro Citibanamex
GDL 20.6533 -103.3918|Expo Guadalajara
MTY 25.6783 -100.2879|Cintermex
BOG 4.6297 -74.0902|Corferias
LON 51.5081 0.0297|ExCeL London
PAR 48.8305 2.2875|Paris Expo Porte de Versailles|||Porte de Versailles
AMS 52.3412 4.8885|RAI Amsterdam|||Amsterdam RAI
BER 52.5021 13.2737|Messe Berlin
FRA 50.1112 8.6483|Messe Frankfurt||法兰克福展览中心|Frankfurt Messe
MUC 48.1356 11.6957|Messe München|||Messe Munich
MAD 40.4677 -3.6167|IFEMA
BCN 41.3547 2.1283|Fira Barcelona|Fira de Barcelona||Fira Gran Via
MIL 45.5196 9.0793|Fiera Milano
DXB 25.2256 55.2882|Dubai World Trade Centre
BJS 40.0003 116.3899|China National Convention Center||国家会议中心
SHA 31.1899 121.3018|National Exhibition and Convention Center||国家会展中心
CAN 23.1003 113.3614|Canton Fair Complex||广交会展馆|Canton Fair;广交会;琶洲
SZX 22.5306 114.0596|Shenzhen Convention and Exhibition Center||深圳会展中心
HKG 22.2829 114.173|Hong Kong Convention and Exhibition Centre||香港会议展览中心|HKCEC
TPE 25.0566 121.6181|Nangang Exhibition Center||南港展览馆
TYO 35.6298 139.7942|Tokyo Big Sight||东京国际展示场
SEL 37.5117 127.0592|COEX
SIN 1.2936 103.8572|Suntec Convention Centre|||Suntec
SYD -33.8748 151.1994|ICC Sydney
`;

export const ANY_CONVENTION_CENTER = `convention center;convention centre;conference center;
conference centre;exhibition center;exhibition centre;expo center;centro de convenciones;
centro de exposiciones;palacio de congresos;recinto ferial;会展中心;会议中心;展览中心;展览馆`;

/** Many cities have one that is not listed, so these names never imply a city. */
export const COMMON_NAMES = `${ANY_CONVENTION_CENTER};Financial District;Distrito Financiero;金融区;
FiDi;Chinatown;Barrio Chino;唐人街;中国城;Koreatown;韩国城;
Walled City;Seaport;North End;West End;西区;
Garden District;Zona Rosa;Barrio Alto;中山区;信义区;新天地;Flushing;Soma;Chelsea;Camden;Providencia;
Barranco;Laureles;San Isidro;The Rocks;Mitte`;
