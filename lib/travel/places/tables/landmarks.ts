// The format is described in rows.ts. The first cell holds the city's code, then the coordinates.
export const LANDMARKS = `
NYC 40.7829 -73.9654|Central Park||中央公园
NYC 40.758 -73.9855|Times Square||时代广场|Time Square;时报广场
NYC 40.7484 -73.9857|Empire State Building||帝国大厦|Empire State
NYC 40.706 -74.0088|Wall Street||华尔街
NYC 40.6892 -74.0445|Statue of Liberty|Estatua de la Libertad|自由女神像
NYC 40.7549 -73.984|Manhattan||曼哈顿|Midtown;Midtown Manhattan
NYC 40.6928 -73.9903|Brooklyn||布鲁克林
NYC 40.7061 -73.9969|Brooklyn Bridge|Puente de Brooklyn|布鲁克林大桥
NYC 40.759 -73.9845|Broadway||百老汇
NYC 40.7527 -73.9772|Grand Central||中央车站
NYC 40.7505 -73.9934|Madison Square Garden|||Penn Station
NYC 40.7587 -73.9787|Rockefeller Center||洛克菲勒中心
NYC 40.7127 -74.0134|World Trade Center||世贸中心
NYC 40.7233 -74.003|SoHo
NYC 40.7336 -74.0027|Greenwich Village
NYC 40.7638 -73.973|Fifth Avenue|Quinta Avenida|第五大道|5th Avenue
CHI 41.8826 -87.6226|Millennium Park||千禧公园
CHI 41.8837 -87.6289|The Loop
CHI 41.8948 -87.6242|Magnificent Mile|||Michigan Avenue
CHI 41.8917 -87.6086|Navy Pier
CHI 41.9484 -87.6553|Wrigley Field
SFO 37.8199 -122.4783|Golden Gate Bridge||金门大桥|Golden Gate
SFO 37.808 -122.4177|Fisherman's Wharf||渔人码头|Pier 39
SFO 37.788 -122.4075|Union Square||联合广场
SFO 37.7955 -122.3937|Embarcadero|||Ferry Building
SJC 37.4275 -122.1697|Stanford University||斯坦福大学|Stanford
LAX 34.1016 -118.3267|Hollywood||好莱坞
LAX 34.0094 -118.4973|Santa Monica Pier
LAX 33.985 -118.4695|Venice Beach
LAX 34.0689 -118.4452|UCLA
SNA 33.8121 -117.919|Disneyland||迪士尼乐园|Disney;迪士尼;Disneylandia
MCO 28.3852 -81.5639|Walt Disney World||迪士尼世界|Disney World;Disneyworld;Disney;Magic Kingdom;迪士尼
MCO 28.4743 -81.4678|Universal Orlando|||Universal Studios;Universal;环球影城
LAX 34.1381 -118.3534|Universal Studios Hollywood|||Universal Studios;环球影城
LAS 36.1147 -115.1728|The Strip|||Las Vegas Strip;Vegas Strip
WAS 38.8977 -77.0365|White House|Casa Blanca|白宫
WAS 38.8896 -77.023|National Mall||国家广场|Smithsonian
WAS 38.8899 -77.0091|Capitol Hill|Capitolio|国会山|Capitol
BOS 42.3467 -71.0972|Fenway Park|||Fenway
BOS 42.377 -71.1167|Harvard||哈佛大学|哈佛
BOS 42.3601 -71.0942|MIT||麻省理工
BOS 42.3503 -71.081|Back Bay
SEA 47.6205 -122.3493|Space Needle||太空针塔
SEA 47.6097 -122.3422|Pike Place Market||派克市场|Pike Place
MIA 25.7826 -80.1341|South Beach||南海滩
MIA 25.7617 -80.1918|Brickell
MSY 29.9584 -90.0644|French Quarter|Barrio Francés|法国区|Bourbon Street
SAN 32.7115 -117.1599|Gaslamp Quarter|||Gaslamp
SAN 32.7353 -117.149|San Diego Zoo|||Balboa Park
SAT 29.4252 -98.4861|River Walk|||Riverwalk;Alamo
PHL 39.9496 -75.1503|Liberty Bell|||Independence Hall
ATL 33.7603 -84.3935|Centennial Olympic Park|||Georgia Aquarium
HNL 21.2793 -157.8292|Waikiki||威基基|Waikiki Beach
YTO 43.6426 -79.3871|CN Tower|Torre CN|加拿大国家电视塔
YVR 49.3017 -123.1417|Stanley Park||斯坦利公园
YMQ 45.5075 -73.554|Old Montreal|Viejo Montreal
MEX 19.4326 -99.1332|Zócalo||宪法广场
MEX 19.4336 -99.1909|Polanco
MEX 19.427 -99.1677|Paseo de la Reforma|||Reforma;Ángel de la Independencia
MEX 19.4116 -99.1738|Condesa|La Condesa
MEX 19.4204 -99.1819|Chapultepec
CUN 21.1333 -86.7467|Hotel Zone|Zona Hotelera
BOG 4.5972 -74.0731|La Candelaria
MDE 6.2088 -75.5676|El Poblado
LIM -12.1211 -77.0297|Miraflores
BUE -34.6037 -58.3816|Obelisco||方尖碑
BUE -34.5875 -58.3932|Recoleta
BUE -34.6118 -58.3634|Puerto Madero
RIO -22.9711 -43.1822|Copacabana||科帕卡巴纳
RIO -22.9868 -43.2047|Ipanema
RIO -22.9519 -43.2105|Christ the Redeemer|Cristo Redentor|基督像
SAO -23.5614 -46.6559|Avenida Paulista|||Paulista
LON 51.5007 -0.1246|Big Ben||大本钟|Westminster;大笨钟
LON 51.5014 -0.1419|Buckingham Palace|Palacio de Buckingham|白金汉宫
LON 51.5073 -0.1657|Hyde Park||海德公园
LON 51.5055 -0.0754|Tower Bridge||伦敦塔桥|Tower of London;Torre de Londres
LON 51.5033 -0.1196|London Eye||伦敦眼
LON 51.5194 -0.127|British Museum|Museo Británico|大英博物馆
LON 51.5117 -0.124|Covent Garden||考文特花园
LON 51.508 -0.1281|Trafalgar Square||特拉法加广场
LON 51.5101 -0.1342|Piccadilly Circus|||Piccadilly;West End
LON 51.5152 -0.1419|Oxford Street||牛津街
LON 51.5054 -0.0235|Canary Wharf||金丝雀码头
LON 51.5308 -0.1238|King's Cross||国王十字|St Pancras
LON 51.5154 -0.1755|Paddington
LON 51.5136 -0.1365|Soho
LON 51.556 -0.2796|Wembley||温布利
EDI 55.9486 -3.1999|Edinburgh Castle|Castillo de Edimburgo|爱丁堡城堡|Royal Mile
DUB 53.3455 -6.2643|Temple Bar
PAR 48.8584 2.2945|Eiffel Tower|Torre Eiffel|埃菲尔铁塔|Tour Eiffel;巴黎铁塔;艾菲尔铁塔
PAR 48.8606 2.3376|Louvre||卢浮宫|Louvre Museum;Museo del Louvre;罗浮宫
PAR 48.853 2.3499|Notre-Dame||巴黎圣母院
PAR 48.8698 2.3078|Champs-Élysées|Campos Elíseos|香榭丽舍大街|香榭丽舍
PAR 48.8738 2.295|Arc de Triomphe|Arco del Triunfo|凯旋门
PAR 48.8867 2.3431|Montmartre||蒙马特|Sacré-Coeur
PAR 48.859 2.362|Le Marais||玛黑区|Marais
PAR 48.8493 2.3447|Latin Quarter|Barrio Latino|拉丁区
PAR 48.8809 2.3553|Gare du Nord
PAR 48.8919 2.2383|La Défense
PAR 48.8674 2.7836|Disneyland Paris||巴黎迪士尼|Disneyland;Disney;Eurodisney;迪士尼
AMS 52.3731 4.8926|Dam Square|Plaza Dam|水坝广场
AMS 52.36 4.8852|Rijksmuseum|||Van Gogh Museum
BRU 50.8467 4.3525|Grand Place||布鲁塞尔大广场
BER 52.5163 13.3777|Brandenburg Gate|Puerta de Brandeburgo|勃兰登堡门
BER 52.5219 13.4132|Alexanderplatz||亚历山大广场
MUC 48.1374 11.5755|Marienplatz||玛利亚广场
VIE 48.2085 16.3731|Stephansplatz
PRG 50.0865 14.4114|Charles Bridge|Puente de Carlos|查理大桥
MAD 40.4169 -3.7035|Puerta del Sol||太阳门广场
MAD 40.42 -3.7058|Gran Vía||格兰大道
MAD 40.4138 -3.6921|Prado Museum|Museo del Prado|普拉多博物馆|Prado
MAD 40.4153 -3.6845|Retiro Park|Parque del Retiro|丽池公园|Retiro
MAD 40.4155 -3.7074|Plaza Mayor||马约尔广场
MAD 40.4066 -3.6892|Atocha
MAD 40.4531 -3.6883|Bernabéu||伯纳乌|Santiago Bernabéu
BCN 41.4036 2.1744|Sagrada Família||圣家堂
BCN 41.3809 2.1735|La Rambla||兰布拉大道|Las Ramblas;Ramblas
BCN 41.3833 2.1777|Gothic Quarter|Barrio Gótico|哥特区
BCN 41.3809 2.1228|Camp Nou||诺坎普
BCN 41.4145 2.1527|Park Güell|Parque Güell|桂尔公园
BCN 41.387 2.1701|Plaça de Catalunya|Plaza Cataluña||Plaza Catalunya;Plaza de Cataluña
BCN 41.3784 2.1925|Barceloneta
SVQ 37.3862 -5.9926|Giralda
GRX 37.1761 -3.5881|Alhambra||阿尔罕布拉宫
BIO 43.2687 -2.934|Guggenheim Bilbao|||Guggenheim
LIS 38.7118 -9.13|Alfama
LIS 38.6916 -9.216|Belém Tower|Torre de Belém|贝伦塔
LIS 38.7107 -9.1407|Baixa-Chiado|||Baixa;Chiado;Bairro Alto
ROM 41.8902 12.4922|Colosseum|Coliseo|斗兽场|Coliseum;罗马斗兽场;竞技场
ROM 41.9022 12.4539|Vatican|Vaticano|梵蒂冈|St Peter's
ROM 41.9009 12.4833|Trevi Fountain|Fontana di Trevi|许愿池|Fontana de Trevi;Trevi
ROM 41.906 12.4828|Spanish Steps||西班牙广场
ROM 41.8986 12.4769|Pantheon|Panteón|万神殿
ROM 41.8894 12.47|Trastevere
ROM 41.901 12.5018|Termini
MIL 45.4641 9.1919|Milan Cathedral|Duomo de Milán|米兰大教堂|Duomo
FLR 43.7731 11.256|Florence Cathedral|Duomo de Florencia|圣母百花大教堂|Duomo
FLR 43.768 11.2531|Ponte Vecchio|||Uffizi
VCE 45.4342 12.3385|St Mark's Square|Plaza de San Marcos|圣马可广场|San Marco
VCE 45.438 12.3359|Rialto Bridge|Puente de Rialto
ATH 37.9715 23.7257|Acropolis||卫城|Parthenon;Plaka
IST 41.0086 28.9802|Hagia Sophia|Santa Sofía|圣索菲亚大教堂|Sultanahmet;Blue Mosque
IST 41.037 28.985|Taksim Square|Plaza Taksim||Taksim
MOW 55.7539 37.6208|Red Square|Plaza Roja|红场
CAI 29.9792 31.1342|Pyramids of Giza|Pirámides de Guiza|金字塔|Pyramids;Pirámides
RAK 31.6258 -7.9891|Jemaa el-Fnaa
CPT -33.9036 18.4208|V&A Waterfront
DXB 25.1972 55.2744|Burj Khalifa||哈利法塔|Dubai Mall
DXB 25.0805 55.1403|Dubai Marina
DXB 25.1124 55.139|Palm Jumeirah||棕榈岛
DEL 28.6315 77.2167|Connaught Place
BOM 18.922 72.8347|Gateway of India||印度门
BJS 39.9163 116.3972|Forbidden City|Ciudad Prohibida|故宫|紫禁城
BJS 39.9055 116.3976|Tiananmen Square|Plaza de Tiananmén|天安门|Tiananmen;天安门广场
BJS 39.9147 116.4112|Wangfujing||王府井
BJS 39.9347 116.4545|Sanlitun||三里屯
BJS 39.9087 116.4595|Guomao||国贸
BJS 39.9836 116.3164|Zhongguancun||中关村
BJS 39.8822 116.4066|Temple of Heaven|Templo del Cielo|天坛
BJS 39.9999 116.2755|Summer Palace|Palacio de Verano|颐和园
SHA 31.24 121.49|The Bund||外滩
SHA 31.2397 121.4998|Lujiazui||陆家嘴|Oriental Pearl Tower;东方明珠
SHA 31.2354 121.4797|Nanjing Road||南京路
SHA 31.2304 121.4737|People's Square||人民广场
SHA 31.2235 121.4454|Jing'an Temple||静安寺
SHA 31.144 121.657|Shanghai Disneyland||上海迪士尼|Disneyland;Disney;迪士尼;迪士尼乐园
CAN 23.1066 113.3245|Canton Tower||广州塔|珠江新城
HGH 30.2467 120.1495|West Lake|Lago del Oeste|西湖
CTU 30.6552 104.0809|Chunxi Road||春熙路|太古里
XIY 34.261 108.9423|Bell Tower||钟楼
XIY 34.3841 109.2785|Terracotta Army|Guerreros de Terracota|兵马俑
CKG 29.5574 106.5772|Jiefangbei||解放碑|洪崖洞
XMN 24.4478 118.067|Gulangyu||鼓浪屿
SYX 18.2266 109.6384|Yalong Bay||亚龙湾
HKG 22.2976 114.1722|Tsim Sha Tsui||尖沙咀|Victoria Harbour;维多利亚港
HKG 22.28 114.185|Causeway Bay||铜锣湾
HKG 22.2819 114.1582|Central District||中环
HKG 22.3193 114.1694|Mong Kok||旺角
HKG 22.313 114.0413|Hong Kong Disneyland||香港迪士尼|Disneyland;Disney;迪士尼;迪士尼乐园
TPE 25.034 121.5645|Taipei 101||台北101
TPE 25.0422 121.5078|Ximending||西门町
TPE 25.0478 121.517|Taipei Main Station||台北车站
TYO 35.6896 139.7006|Shinjuku||新宿
TYO 35.6595 139.7005|Shibuya||涩谷|Shibuya Crossing
TYO 35.6717 139.765|Ginza||银座
TYO 35.7148 139.7967|Asakusa||浅草|Senso-ji;浅草寺
TYO 35.6812 139.7671|Tokyo Station|Estación de Tokio|东京站|东京车站
TYO 35.6586 139.7454|Tokyo Tower|Torre de Tokio|东京塔
TYO 35.6984 139.7731|Akihabara||秋叶原
TYO 35.7141 139.7774|Ueno||上野
TYO 35.7295 139.7109|Ikebukuro||池袋
TYO 35.6329 139.8804|Tokyo Disneyland||东京迪士尼|Disneyland;Disney;迪士尼;迪士尼乐园
OSA 34.6687 135.5013|Dotonbori||道顿堀|Namba;Shinsaibashi;心斋桥;难波
OSA 34.6654 135.4323|Universal Studios Japan|||Universal Studios;环球影城
OSA 35.0037 135.7788|Gion||祇园|清水寺
SEL 37.5636 126.9827|Myeongdong||明洞
SEL 37.4979 127.0276|Gangnam||江南区
SEL 37.5563 126.9236|Hongdae||弘大
SIN 1.2834 103.8607|Marina Bay||滨海湾|Gardens by the Bay;鱼尾狮
SIN 1.3048 103.8318|Orchard Road||乌节路
SIN 1.2494 103.8303|Sentosa||圣淘沙
BKK 13.75 100.4913|Grand Palace|Gran Palacio|大皇宫
BKK 13.737 100.5604|Sukhumvit||素坤逸
BKK 13.7589 100.4974|Khao San Road||考山路
KUL 3.1579 101.7116|Petronas Towers|Torres Petronas|双子塔|KLCC
SYD -33.8568 151.2153|Sydney Opera House|Ópera de Sídney|悉尼歌剧院|Opera House;Circular Quay
SYD -33.8908 151.2743|Bondi Beach||邦迪海滩|Bondi
SYD -33.8749 151.1987|Darling Harbour||达令港
MEL -37.818 144.9691|Federation Square||联邦广场
`;
