// The format is described in rows.ts.
export const CITIES_OF_THE_AMERICAS = `
NYC|New York|Nueva York|纽约|New York City;NY;the Big Apple;NY City;纽约市
LAX|Los Angeles|Los Ángeles|洛杉矶|LA
CHI|Chicago||芝加哥|Chi-town;Chitown;the Windy City
SFO|San Francisco||旧金山|SF;San Fran;Frisco;Sanfran;the Bay Area;Bay Area;三藩市
WAS|Washington||华盛顿|Washington DC;DC;华盛顿特区;华府
BOS|Boston||波士顿|Beantown
SEA|Seattle||西雅图
MIA|Miami||迈阿密
MCO|Orlando||奥兰多
LAS|Las Vegas||拉斯维加斯|Vegas;Sin City;赌城
ATL|Atlanta||亚特兰大|Hotlanta
DFW|Dallas||达拉斯|Dallas Fort Worth
IAH|Houston||休斯顿|休斯敦;休士顿
DEN|Denver||丹佛
PHX|Phoenix||凤凰城|Fénix;菲尼克斯
PHL|Philadelphia|Filadelfia|费城|Philly
SAN|San Diego||圣迭戈|SD;圣地牙哥
SJC|San Jose|San José|圣何塞|圣荷西;Silicon Valley;硅谷
PDX|Portland||波特兰
PWM|Portland||波特兰
AUS|Austin||奥斯汀|ATX
SAT|San Antonio||圣安东尼奥
MSY|New Orleans|Nueva Orleans|新奥尔良|NOLA;the Big Easy;纽奥良
BNA|Nashville||纳什维尔
DTW|Detroit||底特律
MSP|Minneapolis|Mineápolis|明尼阿波利斯|Twin Cities
SLC|Salt Lake City||盐湖城|Salt Lake
CLT|Charlotte||夏洛特
BWI|Baltimore||巴尔的摩
PIT|Pittsburgh||匹兹堡
CLE|Cleveland||克利夫兰
CVG|Cincinnati||辛辛那提
CMH|Columbus||哥伦布
IND|Indianapolis|Indianápolis|印第安纳波利斯|Indy
STL|St. Louis||圣路易斯|San Luis
MCI|Kansas City||堪萨斯城|KC;Ciudad de Kansas
MKE|Milwaukee||密尔沃基
MEM|Memphis||孟菲斯
RDU|Raleigh||罗利|Raleigh Durham
TPA|Tampa||坦帕
FLL|Fort Lauderdale||劳德代尔堡
SMF|Sacramento||萨克拉门托
OAK|Oakland||奥克兰|屋仑
BUR|Burbank||伯班克
LGB|Long Beach||长滩
SEA|Tacoma||塔科马
MSP|St. Paul
HPN|White Plains||白原市|Westchester;Westchester County
TUS|Tucson||图森
RNO|Reno||里诺
JAX|Jacksonville||杰克逊维尔
OKC|Oklahoma City||俄克拉何马城
OMA|Omaha||奥马哈
SDF|Louisville||路易斯维尔
FAT|Fresno||弗雷斯诺
SNA|Anaheim||安纳海姆|Orange County
EWR|Newark||纽瓦克
CHS|Charleston||查尔斯顿
SAV|Savannah||萨凡纳
RIC|Richmond||里士满
BUF|Buffalo||布法罗|水牛城
ABQ|Albuquerque||阿尔伯克基
HNL|Honolulu||檀香山|火奴鲁鲁
ANC|Anchorage||安克雷奇
SFO|Napa||纳帕|Napa Valley
BHM|Birmingham||伯明翰
BOS|Cambridge||剑桥
TOL|Toledo||托莱多
YTO|Toronto||多伦多
YVR|Vancouver||温哥华
YMQ|Montreal||蒙特利尔|蒙特娄
YYC|Calgary||卡尔加里
YOW|Ottawa||渥太华
YQB|Québec|Quebec|魁北克|Quebec City
YEG|Edmonton||埃德蒙顿
YHZ|Halifax||哈利法克斯
YYJ|Victoria
YYC|Banff||班夫
MEX|Mexico City|Ciudad de México|墨西哥城|CDMX;DF;México DF;Cd de México
CUN|Cancún||坎昆
GDL|Guadalajara||瓜达拉哈拉
MTY|Monterrey||蒙特雷
DGO|Durango||杜兰戈|Victoria de Durango
BJX|León||莱昂|León de los Aldama
TIJ|Tijuana||蒂华纳
MID|Mérida||梅里达
OAX|Oaxaca||瓦哈卡
PVR|Puerto Vallarta||巴亚尔塔港|Vallarta
SJD|Cabo San Lucas||洛斯卡沃斯|Los Cabos;Cabo
CUN|Playa del Carmen||普拉亚德尔卡曼|Riviera Maya
CUN|Tulum||图卢姆
SJO|San José||圣何塞|圣荷西
PTY|Panama City|Ciudad de Panamá|巴拿马城
GUA|Guatemala City|Ciudad de Guatemala|危地马拉城
SAL|San Salvador||圣萨尔瓦多
MGA|Managua||马那瓜
HAV|Havana|La Habana|哈瓦那|Habana
SJU|San Juan||圣胡安
SDQ|Santo Domingo||圣多明各
PUJ|Punta Cana||蓬塔卡纳
MBJ|Montego Bay||蒙特哥贝
KIN|Kingston||金斯敦
NAS|Nassau||拿骚
BOG|Bogotá||波哥大
MDE|Medellín||麦德林
CTG|Cartagena||卡塔赫纳|Cartagena de Indias
CLO|Cali||卡利
CCS|Caracas||加拉加斯
UIO|Quito||基多
GYE|Guayaquil||瓜亚基尔
LIM|Lima||利马
CUZ|Cusco||库斯科|Cuzco
LPB|La Paz||拉巴斯
VVI|Santa Cruz de la Sierra
SCL|Santiago||圣地亚哥|Santiago de Chile
BUE|Buenos Aires||布宜诺斯艾利斯|Bs As;BsAs;CABA
MDZ|Mendoza||门多萨
COR|Córdoba||科尔多瓦
BRC|Bariloche||巴里洛切|San Carlos de Bariloche
MVD|Montevideo||蒙得维的亚
ASU|Asunción||亚松森
SAO|São Paulo||圣保罗|San Pablo;Sao Paolo
RIO|Rio de Janeiro|Río de Janeiro|里约热内卢|Rio;里约
BSB|Brasília|Brasilia|巴西利亚
SSA|Salvador|Salvador de Bahía
`;
