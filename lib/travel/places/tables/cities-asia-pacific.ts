// The format is described in rows.ts.
export const CITIES_OF_ASIA_AND_THE_PACIFIC = `
BJS|Beijing|Pekín|北京|Peking
SHA|Shanghai|Shanghái|上海
CAN|Guangzhou|Cantón|广州
SZX|Shenzhen||深圳
CTU|Chengdu||成都
CKG|Chongqing||重庆
HGH|Hangzhou||杭州
XIY|Xi'an||西安
NKG|Nanjing|Nankín|南京
WUH|Wuhan||武汉
TSN|Tianjin||天津
KMG|Kunming||昆明
XMN|Xiamen||厦门
TAO|Qingdao||青岛
DLC|Dalian||大连
CSX|Changsha||长沙
CGO|Zhengzhou||郑州
SHE|Shenyang||沈阳
HRB|Harbin||哈尔滨
CGQ|Changchun||长春
SYX|Sanya||三亚
HAK|Haikou||海口
KWL|Guilin||桂林
NNG|Nanning||南宁
KWE|Guiyang||贵阳
FOC|Fuzhou||福州
TNA|Jinan||济南
HFE|Hefei||合肥
KHN|Nanchang||南昌
TYN|Taiyuan||太原
SJW|Shijiazhuang||石家庄
LHW|Lanzhou||兰州
XNN|Xining||西宁
INC|Yinchuan||银川
HET|Hohhot||呼和浩特
URC|Ürümqi||乌鲁木齐
LXA|Lhasa||拉萨
LJG|Lijiang||丽江
DLU|Dali||大理
JHG|Jinghong||西双版纳|Xishuangbanna
CGD|Zhangjiajie||张家界
NGB|Ningbo||宁波
WNZ|Wenzhou||温州
WUX|Wuxi||无锡
SHA|Suzhou||苏州
ZUH|Zhuhai||珠海
YNT|Yantai||烟台
WEH|Weihai||威海
JJN|Quanzhou||泉州
SWA|Shantou||汕头
LYA|Luoyang||洛阳
XUZ|Xuzhou||徐州
CZX|Changzhou||常州
NTG|Nantong||南通
YIW|Yiwu||义乌
DNH|Dunhuang||敦煌
TXN|Huangshan||黄山
KHG|Kashgar||喀什
CAN|Foshan||佛山
SZX|Dongguan||东莞
HKG|Hong Kong||香港|HK;Hongkong
MFM|Macau|Macao|澳门
TPE|Taipei|Taipéi|台北
KHH|Kaohsiung||高雄
RMQ|Taichung||台中
TNN|Tainan||台南
HUN|Hualien||花莲|Hualien City
TYO|Tokyo|Tokio|东京
OSA|Osaka||大阪
OSA|Kyoto|Kioto|京都
OSA|Nara||奈良|Nara-shi
UKB|Kobe||神户
TYO|Yokohama||横滨
NGO|Nagoya||名古屋
FUK|Fukuoka||福冈
CTS|Sapporo||札幌
HIJ|Hiroshima||广岛
SDJ|Sendai||仙台
OKA|Naha||那霸
SEL|Seoul|Seúl|首尔|汉城
PUS|Busan||釜山|Pusan
CJU|Jeju||济州|Jeju City;Jeju Island;济州岛
UBN|Ulaanbaatar|Ulán Bator|乌兰巴托
SIN|Singapore|Singapur|新加坡|狮城
BKK|Bangkok||曼谷
HKT|Phuket||普吉岛|普吉
CNX|Chiang Mai||清迈
BKK|Pattaya||芭提雅|芭达雅
USM|Koh Samui||苏梅岛|Ko Samui;Samui
KUL|Kuala Lumpur||吉隆坡|KL
PEN|Penang||槟城|George Town
BKI|Kota Kinabalu||亚庇|沙巴
CGK|Jakarta|Yakarta|雅加达|JKT
DPS|Denpasar||登巴萨
MNL|Manila||马尼拉
CEB|Cebu|Cebú|宿务|Cebu City;宿雾
SGN|Ho Chi Minh City|Ciudad Ho Chi Minh|胡志明市|Saigon;Ho Chi Minh;HCMC;西贡;胡志明
HAN|Hanoi|Hanói|河内
DAD|Da Nang||岘港|Danang
CXR|Nha Trang||芽庄
PNH|Phnom Penh||金边
RGN|Yangon|Rangún|仰光
VTE|Vientiane|Vientián|万象
DEL|Delhi||德里|New Delhi;Nueva Delhi;新德里
BOM|Mumbai|Bombay|孟买
BLR|Bengaluru|Bangalore|班加罗尔
MAA|Chennai||金奈|Madras
CCU|Kolkata|Calcuta|加尔各答|Calcutta
HYD|Hyderabad||海得拉巴
COK|Kochi||科钦|Cochin
JAI|Jaipur||斋浦尔
KTM|Kathmandu|Katmandú|加德满都
CMB|Colombo||科伦坡
MLE|Malé||马累
DAC|Dhaka|Daca|达卡
KHI|Karachi||卡拉奇
ISB|Islamabad||伊斯兰堡
DXB|Dubai|Dubái|迪拜|杜拜
AUH|Abu Dhabi|Abu Dabi|阿布扎比
DOH|Doha||多哈
RUH|Riyadh|Riad|利雅得
JED|Jeddah|Yeda|吉达
JED|Mecca|La Meca|麦加|Makkah
MCT|Muscat|Mascate|马斯喀特
TLV|Tel Aviv||特拉维夫
TLV|Jerusalem|Jerusalén|耶路撒冷
AMM|Amman|Amán|安曼
BEY|Beirut||贝鲁特
IKA|Tehran|Teherán|德黑兰
TAS|Tashkent|Taskent|塔什干
ALA|Almaty||阿拉木图
SYD|Sydney|Sídney|悉尼|雪梨
MEL|Melbourne||墨尔本
BNE|Brisbane||布里斯班
PER|Perth||珀斯|伯斯
ADL|Adelaide|Adelaida|阿德莱德
CNS|Cairns||凯恩斯
OOL|Gold Coast||黄金海岸
CBR|Canberra||堪培拉
AKL|Auckland||奥克兰
WLG|Wellington||惠灵顿
CHC|Christchurch||基督城
ZQN|Queenstown||皇后镇
NAN|Nadi||楠迪
`;
