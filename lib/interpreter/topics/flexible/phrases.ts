import { DAYS, LENGTH, NUMBER } from "./amounts";
import { anyOf } from "./text";

// How people say that their days are open, in English, Spanish and Chinese. The patterns are over
// folded text: lower case, no accents, Simplified characters.

/** Up to three words of the same clause. */
const GAP = "(?:[a-z']+ ){0,3}";
const ABOUT = "(?:(?:by|about|around|up to|maybe|say|like|roughly|of|de|por|hasta|unos|como) )*";
const VERY =
  "(?:(?:pretty|fairly|quite|very|totally|completely|somewhat|kind of|kinda|a (?:little|bit|little bit)|really|super|wide|all|also|actually|still|bastante|muy|algo|un poco|totalmente|completamente) )*";
const EARLIER = "(?:earlier|sooner|early|before|forwards?|antes|adelante)";
const LATER = "(?:later|late|after|back(?:wards?)?|despues|atras|mas tarde)";
const SOONER = "(?:提前|提早|往前[挪移调]?|早)";
const DELAYED = "(?:推迟|推后|延后|延迟|往后[挪移调延推]?|晚|迟)";
const SLACK =
  "(?:flexibility|flex|wiggle room|leeway|slack|play|margin|margen|flexibilidad|holgura)";
const DATES = "(?:(?:travel |exact )?dates?|days|schedule|calendar|fechas?|dias|agenda)";
const WEEKDAY =
  "(?:mon|tues|wednes|thurs|fri|satur|sun)day|lunes|martes|miercoles|jueves|viernes|sabado|domingo";
const A_DAY = `(?:(?:week)?days?|dates?|(?:long )?weekends?|weeks?|month|${WEEKDAY}|dias?|fechas?|fin(?:es)? de semana|finde|semana|mes)`;
const AN_END =
  "(?:return|departure|outbound|way back|way home|coming (?:back|home)|regreso|vuelta|ida|salida)";
const FINE = "[都也均皆]?(?:可以?|行|好|没关系|没问题|没差|无所谓|不限|ok)";
const ALL_FINE = `(?=[都均皆无])${FINE}`;

const CHEAPER =
  "cheaper|saves?|saving|less expensive|costs? less|(?:lower|better) (?:prices?|fares?|deals?)|(?:prices?|fares?) (?:drops?|go(?:es)? down|be lower)|(?:bring|get|keep)s? the (?:price|fare|cost) down|price ?wise|ahorr\\w+|mas (?:barat|economic)\\w+|mejor (?:precio|tarifa)|baja\\w* (?:el precio|la tarifa)|cuest\\w+ menos|便宜|省|划算";
const CHEAPEST = `cheap(?:est|ly)?|lowest|least|best (?:prices?|fares?|deals?|value)|(?:fares?|prices?) (?:are|is) (?:low|best)|low fares|barat\\w+|economic\\w+|(?:precio|tarifa) mas baj\\w+|最低|低价|优惠`;
const CHEAP = `(?:${CHEAPER}|${CHEAPEST})`;

export const PRICE = anyOf(CHEAP);
export const SAVING = anyOf(CHEAPER);
export const HEDGE = anyOf(
  "\\?|if|whether|would|could|can|might|in case|check|compare|see|si|podria\\w*|puedo|podemos|如果|要是|的话|会不会|是不是|吗|也",
);
export const ALSO = anyOf("also|too|as well|tambien|也");

/** Some days to either side. */
export const LEEWAY = anyOf(
  `(?:give or take|plus (?:or |/ ?)?minus|plus/minus|\\+ ?/? ?-|±|mas(?: |/)menos) ?${ABOUT}(?:${DAYS}|${NUMBER}(?= ?(?:[,.;!?)]|$|on |at |each|either)))`,
  `(?<!(?:quedo|quedamos|quedarme|quedarnos|por|durante|de|son) )mas o menos (?!una semana)${DAYS}`,
  `${DAYS}(?: ${EARLIER})?,? (?:on |at |in |to )?(?:either|each|both) (?:ways?|sides?|directions?|ends?)`,
  `${DAYS} (?:hacia |para )?(?:${EARLIER}|${LATER}),? ?(?:or|o|/) ?(?:(?:${DAYS}|${NUMBER}) )?(?:hacia |para )?(?:${EARLIER}|${LATER})`,
  `${EARLIER} (?:or|o) ${LATER} (?:by|por) ${DAYS}`,
  `(?:adelantar|atrasar|retrasar)\\w* o (?:adelantar|atrasar|retrasar)\\w* ${GAP}${DAYS}`,
  `${DAYS}'?,? (?:give or take|more or less|here or there|one way or the other|(?:of |de )?${SLACK}|de diferencia|arriba o abajo)(?! ${NUMBER})`,
  `(?:flexibles?|${SLACK}) ${ABOUT}(?:within |en |with |for )?${DAYS}`,
  `within ${DAYS}(?= of)|(?<=flexibles?, (?:like|say|maybe|como) )${DAYS}(?= ?(?:[.,]|$))`,
  `(?<=(?:look|check|search|compare|try|busca|revisa|mira) ${GAP})${DAYS} (?:before and after|earlier and later|antes y despues|around)`,
  `(?<=(?:i|we|${DATES}|it|trip|${AN_END}|they|that) (?:can|could) |(?:happy|willing|able|fine|ok|okay) (?:to|with) |mind |(?:puedo|podemos|podria|podriamos|pueden?) )(?:slid|shift|mov|flex|budg|var|adjust|float|chang|cambi|corr|recorr|ajust)\\w* ${GAP}${DAYS}(?! (?:${EARLIER}|${LATER}|or))`,
  "(?:un )?dia (?:mas|arriba|antes),? (?:o )?(?:un )?dia (?:menos|abajo|despues)",
  "the day (?:before|after) or (?:the day |the one )?(?:before|after)|el dia (?:anterior|antes) o (?:el )?(?:dia )?(?:siguiente|posterior|despues)",
  `(?:前后|上下|正负|加减|早晚)(?:各|相?差|个|浮动|调整?|挪动?|移动?|错开|可以?|都|能|有|误差|弹性)*${DAYS}`,
  `(?:${SOONER}|${DELAYED})个?(?:${DAYS})?(?:或[者是]?|还是|、|,)?(?:${SOONER}|${DELAYED})个?${DAYS}`,
  `差个?${DAYS}(?=${FINE})|${DAYS}的?(?:弹性|浮动|余地)|(?:浮动|弹性)个?${DAYS}|前一天或者?后一天`,
);

/** Some days in no stated direction, which is a leeway where a price is at stake. */
export const PRICED_LEEWAY = anyOf(
  `(?:slid|shift|mov|muev|adjust|chang|cambi|recorr|ajust|tweak|nudg)\\w* ${GAP}${DAYS}(?! (?:${EARLIER}|${LATER}|or))`,
  `(?:earlier or later|later or earlier|antes o despues)(?! (?:flights?|in the day))|(?:改|挪|调|调整|差|换)个?${DAYS}`,
);

/** The same with no number. It needs a day to be around. */
export const ROUGH_LEEWAY = anyOf(
  "give or take(?= ?(?:[,.;!?]|$))|or thereabouts|(?:days?|dates) (?:around|on either side of|either side of) (?:it|that|those|them|mine|my|our)|(?:surrounding|nearby|neighbou?ring|adjacent) (?:days|dates)|(?:dias|fechas) (?:cercan|proxim)[oa]s|(?:附近|相邻|前后)的?(?:日期|日子)",
);

/** Some days to one side. Unless it is hedged, it is a plain move. */
export const DAYS_EARLIER = anyOf(
  `${DAYS} (?:earlier|sooner|early|before|antes)|the (?:day|night|week) before|the previous week|la semana anterior|el dia (?:anterior|antes)|adelant\\w+ ${GAP}${DAYS}|(?:forward|up) (?:by )?${DAYS}|${SOONER}个?${DAYS}|前一天`,
);
export const DAYS_LATER = anyOf(
  `${DAYS} (?:later|after|despues|mas tarde)|the (?:(?:day|week) after(?! next)|next day|following (?:day|week))|la semana siguiente|[ae]l dia siguiente|(?:atras|retras|pospon)\\w+ ${GAP}${DAYS}|(?:push|put|delay|postpon)\\w* ${GAP}${DAYS}|${DELAYED}个?${DAYS}|后一天|隔天`,
);
export const DAYS_LONGER = anyOf(
  `(?:${LENGTH}) (?:longer|more|extra|mas)(?! o menos)|(?:an|${NUMBER}) (?:extra|more) (?:days?|nights?)(?: or two)?|多[待住留玩呆]个?(?:${LENGTH})`,
  "stay\\w* (?:on )?(?:a (?:bit|little) )?(?:longer|(?:through|over|for) the weekend)|quedar\\w* (?:un poco )?mas(?! o menos)",
);
export const UP_TO = anyOf("up to|as much as|hasta|最多");

/** The days are open, with no need to name any. */
export const OPEN = anyOf(
  `(?:${DATES}|${AN_END})(?:'s| are| is| can be| son| es| estan?)? ${VERY}(?:flexibles?|open|loose|fluid|negotiable|movable|up in the air|abiert[oa]s?|libres?)`,
  `${DATES} (?:are not|aren'?t|is not|isn'?t|no (?:son|es|estan?)) ${VERY}(?:fixed|set|firm|important|final|locked|an issue|fij[oa]s?|importantes?|definid[oa]s?|problema)`,
  `(?:${DATES}|day|dia|${AN_END}) (?:don'?t|doesn'?t|do not|does not) ${VERY}matter`,
  `(?:${DATES}|dia|${AN_END}) (?:no (?:me |nos )?importan?|(?:me|nos) dan? (?:igual|lo mismo)|es lo de menos|son lo de menos)`,
  `(?:i'?m|we'?re|i am|we are|(?:i|we) can be|soy|somos|estoy|estamos) ${VERY}flexibles?(?! (?:on|about|with|as to|en|con))`,
  `(?:flexibles?|easy|open|${SLACK}) (?:on|with|about|around|in|as to|en|con|de|para) (?:the |my |our |those |las? |el |los |mis )?(?:${DATES}|day|when|${AN_END}(?! time)|cuando)`,
  `flexible ${DATES}|date flexibility|(?:have|got) (?:some |a (?:little|bit of) |lots of |plenty of )?(?:flexibility|wiggle room|leeway)(?! (?:on|in|with))|(?:tengo|tenemos) (?:algo de |mucha |cierta )?flexibilidad(?! (?:de|en|con))`,
  `(?:not|n'?t) (?:tied|wedded|married|locked|set|fixed|stuck|bound|attached|committed|fussy|picky) (?:to|on|in|into|with|about) ${GAP}(?:${DATES}|day)`,
  `no (?:fixed|set|firm|particular|specific) ${DATES}|(?:sin|no (?:tengo|tenemos)) ${DATES} (?:fij|exact|definid)\\w+|no (?:estoy|estamos) (?:atad|casad|amarrad)\\w+ ${GAP}${DATES}`,
  `(?:don'?t|do not|doesn'?t|does not) ${VERY}(?:care|mind|matter) (?:when(?! (?:i|we|it) (?:arrive|land|get))|(?:about the|which|what) ${A_DAY})`,
  `(?:no (?:me |nos )?importan?|dan? (?:igual|lo mismo)) (?:cuando|(?:las?|el|los|que|cual) ${A_DAY})`,
  `(?:any|whatever|whichever|cualquier) (?:other |otr[oa] )?${A_DAY}(?! (?:flight|time|trip))`,
  `(?:can|could) (?:go|travel|fly|leave|come back|return) (?:whenever|any ?time)(?! (?:after|before|of|in the))|(?:puedo|podemos) (?:ir|viajar|volar|salir) cuando sea`,
  `(?:cheapest|cheaper|least expensive|lowest priced?|best value|best priced) (?:(?:travel |possible )?${A_DAY}|time (?:to|of the (?:month|year))|(?=${LENGTH}))`,
  `${A_DAY} (?:que (?:sea|salga|este)n? )?mas (?:barat|economic)\\w+`,
  `(?:which|what|que|cual) ${A_DAY} ${GAP}${GAP}${CHEAP}`,
  `(?:when|whenever|cuando)(?:'s)? ${GAP}${GAP}${CHEAP}`,
  `${CHEAP} ${GAP}${GAP}(?:other|different|another|otr[oa]s?) ${A_DAY}`,
  `(?:other|different|another|alternat\\w+|otr[oa]s?|chang\\w+ the|mov\\w+ the|shift\\w* the|cambi\\w+ las?|muevo las?) ${A_DAY} ${GAP}${GAP}${CHEAP}`,
  `(?:not|n'?t) (?:have to|need to|need) ${GAP}(?:exactly (?:those|these)|(?:those|these|the) exact) ${DATES}|no tienen? que ser ${GAP}es[ao]s ${DATES}|(?:日期|日子)不一定|不一定(?:非?要|非得)[这那]几?天`,
  `(?:what if|what about|how about|try|check|search|y si|prueba|busca) ${GAP}(?:different|other|alternative|otr[oa]s) (?:days|dates|dias|fechas)(?= ?(?:[,.;!?]|$))`,
  `(?:shift|mov|juggl|play|slid)\\w* (?:with )?(?:the |my |our )?${DATES} (?:around|a (?:little|bit))|(?:can|could|puedo|podemos) (?:shift|move|change|adjust|mover|cambiar) (?:the |my |our |las )?${DATES} (?:if|to save|si|para)`,
  `(?:best|mejor(?:es)?) ${A_DAY}(?= ${GAP}(?:[a-z]+, )?(?:${CHEAP}|to (?:fly|go|leave|travel)|para (?:volar|viajar)))`,
  "(?:fare|price|low fare) calendar|calendar of (?:fares|prices)|date grid|calendario de (?:precios|tarifas)",
  `(?:日期|日子|行程|时间|回程|去程)上?(?:都|很|比较|挺|蛮|满|可以|有点?|是|还|完全)*(?:灵活|弹性|随意|不固定|不限|自由|无所谓|好商量|调整)|(?:灵活|弹性)的?日期|(?:日期|日子)${FINE}`,
  `(?:哪一?天|哪几天|几号|什么时候|啥时候|何时|哪个(?:周末|星期|礼拜|月)|哪一?周)[^,。?]{0,6}?(?:${ALL_FINE}|便宜|划算|最低)`,
  "(?:最便宜|最划算|最低价|便宜一?点)的?(?:那?一?天|日期|日子|时候|周末|一?周|那?几天)|(?:别的|其他|换个?)(?:日期|日子|天)[^,。?]{0,6}便宜|(?:低价|价格|票价)日历",
);

/** Days are open within some stretch, which has to be named. */
export const ANY_TIME = anyOf(
  "anything(?= (?:that|in|from|between|the))|any ?time|some ?time|anywhere|somewhere(?= (?:between|in the))|whenever|at (?:some|any) point|some (?:day|week)|one day|flexibles?|(?:don'?t|do not|doesn'?t) (?:care|mind|matter) which",
  "cuando sea|(?:en )?(?:cualquier|algun) (?:momento|dia)|alguna (?:fecha|semana)|(?:el|la) que (?:sea|salga)|cualquiera",
  "随便|随时|任何|任意|任选|都行|都可以|均可|皆可|找个?|挑个?|选个?|某一?[个天]",
);

/** The week or the weekend that the trip already touches. */
export const THAT_WEEK = anyOf(
  "(?:that|the same) (?:same )?week(?:end)?|esa (?:misma )?semana|la misma semana|ese fin de semana|(?:那|同|当)一?个?(?:周末?|星期|礼拜)",
);
export const FROM_NOW = anyOf(
  `(?:in|within|over|during) the (?:next|coming) (?:${DAYS}|(?:${NUMBER} )?months?)|l[oa]s proxim[oa]s (?:${DAYS}|${NUMBER} meses)|(?:未来|接下来|最近)的?(?:${DAYS}|${NUMBER}个月)|(?:${DAYS}|${NUMBER}个月)[之以]?内`,
);

export const FIRM = anyOf(
  `(?:${DATES}) (?:are|is|son|es) ${VERY}(?:fixed|firm|set|fij[oa]s?|not flexible)|(?:not|n'?t) flexible|exact dates only|no (?:soy|somos) flexibles?|日期(?:是|已经)?(?:固定|定了|不能[改变动])`,
);

export const STAY_LENGTH = anyOf(`${LENGTH}|(?:week ?long|fortnight)`);
export const SAME_LENGTH = anyOf(
  "same (?:length|duration|trip length|number of (?:days|nights))|(?:whole|entire) (?:trip|thing)|keep\\w* the (?:length|duration)|mism[oa]s? (?:duracion|noches|dias|(?:numero|cantidad) de)|todo el viaje|(?:天数|晚数|时长|长度)(?:保持)?(?:不变|一样|相同)|整个行程|整体",
);
export const LONG_WEEKEND = anyOf(
  "long weekends?|(?:three|3) day weekends?|fin(?:es)? de semana largos?|finde largo|puente|长周末",
);
export const WEEKEND = anyOf("week ?ends?|fin(?:es)? de semana|findes?|周末");
export const MIDWEEK = anyOf("mid ?week|week ?days?|during the week|entre semana|平日|周中|工作日");

export const BOTH_ENDS = anyOf(
  "(?:both|either|each) (?:ends?|dates|legs?|flights)|ambas|ambos|las dos fechas|(?:tanto )?(?:en )?(?:la )?ida (?:y|como) (?:en |de )?(?:la |el )?(?:vuelta|regreso)|去程?和?回程?都|来回都|往返都|两头",
);
export const WAY_OUT = anyOf(
  "leav(?:e|es|ing)|left|depart\\w*|outbound|outward|(?:fly|flying|flight|go|going|head|heading|way) (?:out|there|in)|out(?= (?:on|any|between|the))|arriv\\w+|start(?:ing)?|ida|salir|salida|salgo|salimos|saliendo|irme|irnos|me voy|nos vamos|llegar|出发|去程|启程|走|去(?![a-z\\u4e00-\\u9fff])|去(?=[都也就的周星礼])",
);
export const WAY_BACK = anyOf(
  "(?<!(?:push|pushing|move|put|there and|forward or) (?:it |things )?)back(?! or)|return\\w*|home|inbound|(?<!ida y )(?:regres\\w+|vuelta)|volver\\w*|vuelvo|volvemos|volviendo|(?<![来往])[回返]",
);
export const FIXED = anyOf(
  "fixed|firm|set|locked|can'?t|cannot|ha(?:s|ve) to|must|stays|keep\\w*|as is|as it is|non negotiable|fij[oa]|no se (?:mueve|toca|cambia)|(?:tengo|tenemos|tiene) que|se queda|不变|不动|固定|不能|必须|一定|定了|确定",
);
