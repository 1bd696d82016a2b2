// Small places that people travel to, which the town list lacks, ranks below a namesake, or has
// under another name. The format is described in rows.ts. The first cell holds the country (with a
// US state), the
// coordinates and the airport that serves the place, if it is not simply the handiest.
export const DESTINATIONS = `
US-TX 30.309 -104.021 MAF|Marfa
US-UT 40.646 -111.498 SLC|Park City||帕克城|Deer Valley
US-AZ 34.87 -111.761 PHX|Sedona||塞多纳
US-CO 39.64 -106.374 EGE|Vail||韦尔
US-CO 39.482 -106.038 DEN|Breckenridge
US-CO 40.377 -105.522 DEN|Estes Park
US-CO 40.485 -106.832 HDN|Steamboat Springs
US-WY 43.48 -110.762 JAC|Jackson Hole||杰克逊霍尔
US-MT 45.261 -111.308 BZN|Big Sky
US-ID 43.697 -114.352 SUN|Sun Valley
US-UT 37.189 -112.999 LAS|Zion National Park
US-CA 36.27 -121.808 MRY|Big Sur||大苏尔
US-CA 36.555 -121.923 MRY|Carmel-by-the-Sea|||Carmel
US-CA 38.292 -122.458 SFO|Sonoma||索诺玛
US-CA 34.135 -116.313 PSP|Joshua Tree
US-CA 37.649 -118.972 RNO|Mammoth Lakes
US-NM 35.687 -105.938 SAF|Santa Fe||圣达菲
US-NM 36.407 -105.573 ABQ|Taos
US-TN 35.714 -83.51 TYS|Gatlinburg|||Smoky Mountains;Great Smoky Mountains
US-TN 35.788 -83.554 TYS|Pigeon Forge
US-NC 36.031 -75.676 ORF|Outer Banks|||OBX;Kill Devil Hills
US-MA 41.653 -70.288 BOS|Cape Cod||科德角|Hyannis
US-MA 42.058 -70.179 BOS|Provincetown
US-MA 41.389 -70.513 MVY|Martha's Vineyard|||Edgartown
US-NY 40.963 -72.185 JFK|East Hampton|||Hamptons;the Hamptons
US-NY 41.036 -71.955 JFK|Montauk
US-VT 44.465 -72.687 BTV|Stowe
US-NY 44.28 -73.98 ALB|Lake Placid
CA 50.116 -122.957 YVR|Whistler||惠斯勒
CA 51.425 -116.177 YYC|Lake Louise||路易斯湖
CA 52.874 -118.081 YEG|Jasper||贾斯珀
CA 46.212 -74.584 YUL|Mont-Tremblant|||Tremblant
MX 15.769 -96.135 HUX|Huatulco|||Bahías de Huatulco;Santa Cruz Huatulco
MX 19.195 -100.131 MEX|Valle de Bravo
MX 20.869 -105.441 PVR|Sayulita
MX 20.772 -105.52 PVR|Punta Mita|||Punta de Mita
MX 21.523 -87.379 CUN|Holbox|||Isla Holbox
MX 21.232 -86.731 CUN|Isla Mujeres
MX 20.398 -87.315 CUN|Akumal
MX 18.677 -88.395 CTM|Bacalar
MX 15.668 -96.554 HUX|Mazunte|||Zipolite
MX 17.643 -101.552 ZIH|Zihuatanejo|||Ixtapa Zihuatanejo
MX 17.663 -101.602 ZIH|Ixtapa
MX 20.914 -100.744 QRO|San Miguel de Allende
MX 18.985 -99.1 MEX|Tepoztlán
MX 18.556 -99.605 MEX|Taxco
MX 23.447 -110.223 SJD|Todos Santos
MX 32.094 -116.573 TIJ|Valle de Guadalupe
CR 10.299 -85.84 LIR|Tamarindo
CR 10.471 -84.645 SJO|La Fortuna|||Arenal
CR 10.315 -84.825 SJO|Monteverde
CR 9.403 -84.156 SJO|Manuel Antonio
HN 16.306 -86.593 RTB|Roatán
CO 5.633 -73.524 BOG|Villa de Leyva
CO 6.234 -75.162 MDE|Guatapé
CO 4.637 -75.571 PEI|Salento
PE -4.107 -81.054|Máncora
CL -22.911 -68.2 CJC|San Pedro de Atacama||阿塔卡马|Atacama
CL -39.282 -71.954 ZCO|Pucón
AR -49.332 -72.886 FTE|El Chaltén
UY -34.963 -54.945 PDP|Punta del Este
BR -22.756 -41.889 GIG|Búzios
BR -23.218 -44.713 GIG|Paraty
IT 40.628 14.485 NAP|Positano||波西塔诺
IT 40.626 14.376 NAP|Sorrento||索伦托
IT 40.551 14.243 NAP|Capri||卡普里
IT 44.146 9.655 PSA|Cinque Terre||五渔村
IT 37.852 15.288 CTA|Taormina||陶尔米纳
FR 45.924 6.869 GVA|Chamonix||霞慕尼
FR 43.272 6.64 NCE|Saint-Tropez
CH 46.021 7.749 ZRH|Zermatt||采尔马特
CH 46.686 7.863 ZRH|Interlaken||因特拉肯
AT 47.562 13.649 SZG|Hallstatt||哈尔施塔特
PT 38.801 -9.378 LIS|Sintra||辛特拉
ES 41.237 1.812 BCN|Sitges
GB 51.885 -1.758 BHX|Cotswolds||科茨沃尔德|the Cotswolds
HR 43.173 16.441 SPU|Hvar
GR 36.462 25.376 JTR|Oia||伊亚
TW 22.756 121.15 TTT|Taitung||台东
TW 21.946 120.799 KHH|Kenting||垦丁
TW 24.757 121.753 TPE|Yilan||宜兰
TW 23.566 119.579 MZG|Penghu||澎湖|马公
TW 24.434 118.317 KNH|Kinmen||金门
TW 23.48 120.449 KHH|Chiayi||嘉义
TW 24.804 120.969 TPE|Hsinchu||新竹
TW 25.128 121.742 TPE|Keelung||基隆
TW 22.671 120.488 KHH|Pingtung||屏东
TW 23.866 120.912 RMQ|Sun Moon Lake||日月潭
TW 25.109 121.845 TPE|Jiufen||九份
TW 23.511 120.803 KHH|Alishan||阿里山
CN 24.778 110.497 KWL|Yangshuo||阳朔
CN 33.267 103.918 JZH|Jiuzhaigou||九寨沟
CN 30.746 120.488 HGH|Wuzhen||乌镇
CN 21.481 109.12 BHY|Beihai||北海
CN 25.021 98.497 TCZ|Tengchong||腾冲
CN 39.935 119.6|Qinhuangdao||秦皇岛|北戴河
CN 32.394 119.413 YTY|Yangzhou||扬州
CN 30.002 120.581 HGH|Shaoxing||绍兴
JP 35.232 139.107 HND|Hakone||箱根
JP 42.862 140.704 CTS|Niseko||二世谷
JP 36.748 139.622 NRT|Nikko||日光市
JP 36.343 138.635 HND|Karuizawa||轻井泽
JP 35.319 139.547 HND|Kamakura||镰仓
JP 41.769 140.729 HKD|Hakodate||函馆
JP 43.19 140.995 CTS|Otaru||小樽
JP 32.803 130.708 KMJ|Kumamoto||熊本
JP 36.561 136.656 KMQ|Kanazawa||金泽
JP 24.341 124.156 ISG|Ishigaki||石垣岛
ID -8.507 115.263 DPS|Ubud||乌布
ID -8.691 115.168 DPS|Seminyak||水明漾
VN 15.88 108.338 DAD|Hoi An||会安
TH 8.086 98.906 KBV|Krabi||甲米|喀比
KH 13.362 103.86|Siem Reap||暹粒|吴哥窟
AU -28.643 153.612 BNK|Byron Bay||拜伦湾
`;
