// The format is described in rows.ts.
export const CITIES_OF_EUROPE_AND_AFRICA = `
LON|London|Londres|伦敦|LDN
MAN|Manchester|Mánchester|曼彻斯特
EDI|Edinburgh|Edimburgo|爱丁堡
GLA|Glasgow||格拉斯哥
LPL|Liverpool||利物浦
BRS|Bristol||布里斯托
LON|Oxford||牛津
LON|Cambridge||剑桥
BHX|Birmingham||伯明翰
DUB|Dublin|Dublín|都柏林
BFS|Belfast||贝尔法斯特
PAR|Paris|París|巴黎
NCE|Nice|Niza|尼斯
LYS|Lyon||里昂
MRS|Marseille|Marsella|马赛|Marseilles
BOD|Bordeaux|Burdeos|波尔多
TLS|Toulouse||图卢兹
SXB|Strasbourg|Estrasburgo|斯特拉斯堡
NCE|Cannes||戛纳|坎城
AMS|Amsterdam|Ámsterdam|阿姆斯特丹
AMS|The Hague|La Haya|海牙|Den Haag
RTM|Rotterdam|Róterdam|鹿特丹
BRU|Brussels|Bruselas|布鲁塞尔|Bruxelles
BRU|Bruges|Brujas|布鲁日|Brugge
BRU|Antwerp|Amberes|安特卫普|Antwerpen
LUX|Luxembourg|Luxemburgo|卢森堡
BER|Berlin|Berlín|柏林
FRA|Frankfurt|Fráncfort|法兰克福|Frankfurt am Main
MUC|Munich|Múnich|慕尼黑|München
HAM|Hamburg|Hamburgo|汉堡
CGN|Cologne|Colonia|科隆|Köln
DUS|Düsseldorf||杜塞尔多夫
STR|Stuttgart||斯图加特
NUE|Nuremberg|Núremberg|纽伦堡|Nürnberg
ZRH|Zurich|Zúrich|苏黎世
GVA|Geneva|Ginebra|日内瓦|Genève
BSL|Basel|Basilea|巴塞尔
ZRH|Lucerne|Lucerna|卢塞恩|Luzern;琉森
VIE|Vienna|Viena|维也纳|Wien
SZG|Salzburg|Salzburgo|萨尔茨堡
INN|Innsbruck||因斯布鲁克
PRG|Prague|Praga|布拉格|Praha
BUD|Budapest||布达佩斯
WAW|Warsaw|Varsovia|华沙|Warszawa
KRK|Kraków|Cracovia|克拉科夫|Cracow
CPH|Copenhagen|Copenhague|哥本哈根
STO|Stockholm|Estocolmo|斯德哥尔摩
GOT|Gothenburg|Gotemburgo|哥德堡|Göteborg
OSL|Oslo||奥斯陆
BGO|Bergen||卑尔根
TOS|Tromsø||特罗姆瑟
HEL|Helsinki||赫尔辛基
RVN|Rovaniemi||罗瓦涅米
KEF|Reykjavík|Reikiavik|雷克雅未克
TLL|Tallinn|Tallin|塔林
RIX|Riga||里加
VNO|Vilnius|Vilna|维尔纽斯
MAD|Madrid||马德里
BCN|Barcelona||巴塞罗那|Barna;巴塞隆纳
SVQ|Seville|Sevilla|塞维利亚
VLC|Valencia||瓦伦西亚
SVQ|Córdoba||科尔多瓦
MAD|Toledo||托莱多
AGP|Málaga||马拉加
LEN|León||莱昂
BIO|Bilbao||毕尔巴鄂
GRX|Granada||格拉纳达
ALC|Alicante||阿利坎特
PMI|Palma|Palma de Mallorca|帕尔马
IBZ|Ibiza||伊维萨|Eivissa
LPA|Las Palmas||拉斯帕尔马斯|Las Palmas de Gran Canaria
SCQ|Santiago de Compostela
EAS|San Sebastián||圣塞瓦斯蒂安|Donostia;Donostia / San Sebastián
LCG|A Coruña|||La Coruña;Coruña
LIS|Lisbon|Lisboa|里斯本
OPO|Porto|Oporto|波尔图
FAO|Faro||法鲁
ROM|Rome|Roma|罗马
MIL|Milan|Milán|米兰|Milano
VCE|Venice|Venecia|威尼斯|Venezia
FLR|Florence|Florencia|佛罗伦萨|Firenze;佛罗伦斯
NAP|Naples|Nápoles|那不勒斯|Napoli
TRN|Turin|Turín|都灵|Torino
BLQ|Bologna|Bolonia|博洛尼亚
PSA|Pisa||比萨
VRN|Verona||维罗纳
GOA|Genoa|Génova|热那亚|Genova
PMO|Palermo||巴勒莫
ATH|Athens|Atenas|雅典
SKG|Thessaloniki|Salónica|塞萨洛尼基
DBV|Dubrovnik||杜布罗夫尼克
SPU|Split||斯普利特
ZAG|Zagreb||萨格勒布
LJU|Ljubljana|Liubliana|卢布尔雅那
BEG|Belgrade|Belgrado|贝尔格莱德
OTP|Bucharest|Bucarest|布加勒斯特
SOF|Sofia|Sofía|索非亚
IST|Istanbul|Estambul|伊斯坦布尔|伊斯坦堡
AYT|Antalya||安塔利亚
ESB|Ankara||安卡拉
MOW|Moscow|Moscú|莫斯科
LED|Saint Petersburg|San Petersburgo|圣彼得堡
TBS|Tbilisi|Tiflis|第比利斯
CAI|Cairo|El Cairo|开罗
CMN|Casablanca||卡萨布兰卡
RAK|Marrakesh|Marrakech|马拉喀什
TNG|Tangier|Tánger|丹吉尔
FEZ|Fez||非斯|Fès
TUN|Tunis
ALG|Algiers|Argel|阿尔及尔
LOS|Lagos||拉各斯
ACC|Accra|Acra|阿克拉
DSS|Dakar||达喀尔
ADD|Addis Ababa|Adís Abeba|亚的斯亚贝巴
NBO|Nairobi||内罗毕
DAR|Dar es Salaam||达累斯萨拉姆
ZNZ|Zanzibar|Zanzíbar|桑给巴尔
JNB|Johannesburg|Johannesburgo|约翰内斯堡|Joburg
CPT|Cape Town|Ciudad del Cabo|开普敦
`;
