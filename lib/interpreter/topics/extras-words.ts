import type { CommandOf } from "@/lib/commands/command";
import { MAX_BAGS_EACH } from "@/lib/travel/extra";
import { MAX_SEATS } from "@/lib/travel/party";
import type { RequestType } from "@/lib/travel/special-request";

// Pure: where a message asks for bags, seats or a special request, in English, Spanish or Chinese.

export type ExtrasCommand = CommandOf<
  "set_bags" | "choose_seats" | "show_extras" | "special_requests"
>;

export type Mention = {
  command: ExtrasCommand;
  /** The words, with those that only lead up to them or qualify them. */
  start: number;
  end: number;
  /** "No bags after all". */
  isRefused: boolean;
  /** It asks what a seat or a bag costs. */
  isOfPrice?: boolean;
  /** "Four seats together" may be all that says how many travel. */
  seatCount?: number;
};

const either = (...patterns: string[]): string => `(?:${patterns.join("|")})`;
/** Whole words in Latin script. Chinese has no word breaks to go by. */
const words = (list: string): string =>
  `(?<![a-z0-9])(?:${list.replaceAll(", ", "|")})(?![a-z0-9])`;
const pattern = (latin: string, chinese: string): string => either(words(latin), chinese);
const test = (latin: string, chinese: string): RegExp => new RegExp(pattern(latin, chinese));

// biome-ignore format: a table
const NUMBERS: Record<string, number> = {
  a: 1, an: 1, one: 1, another: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
  un: 1, una: 1, otra: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9,
  一: 1, 两: 2, 兩: 2, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9,
};
const COUNT = either("(?<![\\d:/.$-])\\d{1,2}", ...Object.keys(NUMBERS));
const countIn = (said: string | undefined): number | undefined =>
  said === undefined ? undefined : (NUMBERS[said] ?? Number(said));

const REFUSING = pattern(
  "no, not, don'?t, won'?t, never ?mind, without, remove, drop, forget, skip, cancel, take off, sin, quita\\w*, elimina\\w*, olvida\\w*, cancela\\w*",
  "不要|不用|不需要|不[带帶]|不加|不[选選]|没有|沒有|去掉|取消",
);
/** Words that lead up to a wish, and mean nothing once it is taken out. */
const LEADING = either(
  REFUSING,
  words(
    "(?:my|our|mi|nuestr[oa]) [a-z-]+ (?:will |is going to |va a )?(?:needs?|uses?|requires?|is in|is|has|necesita\\w*|usa|va en|es)",
  ),
  pattern(
    "i, we, i'?(?:ll|m|d|ve), we'?(?:ll|re|d|ve), he, she, they, am, are, is, be, will, would, like, to, do, it, can, could, may, you, please, also, and, plus, with, just, only, longer, ok, okay, oh, actually, then, make, put, give, get, got, let'?s, let, me, us, my, our, the, a, an, any, some, all, both, of, add, adding, buy, book, reserve, request, arrange, ask for, need, needs, require, want, prefer, take, have, having, use, bring, bringing, going, travell?ing, flying, pick, choose, select, in, about, instead" +
      ", y, tambien, ademas, con, ya, solo, por favor, me, nos, el, la, los, las, un, una, mi, mis, nuestr[oa]s?, de, en, lo, que, quiero, queremos, quisiera(?:mos)?, gustaria, necesit(?:o|amos|are|aremos), pued(?:o|es|e|en), podemos, podrias?, anad(?:e|ir|eme), agreg(?:a|ar|ame), pon(?:me|nos)?, dame, danos, reserva\\w*, pid[eo], pedir, solicit\\w+, llev(?:o|amos|ar|are|aremos), tengo, tenemos, voy a, vamos a, viaj(?:o|amos), prefiero, elige",
    "我?(?:妈妈?|媽媽?|爸爸?|父[亲親]|母[亲親]|奶奶|[爷爺]{2}|太太|先生|老人|孩子|[宝寶]{2})|我[们們]?|[请請]|[帮幫給给]|麻[烦煩]|需要|想|要|能不能|可不可以|可以|能|[还還也会會再]|另外|添加|加[购購]?|[买買]|[带帶]|有|安排|申[请請]|[预預][订訂]|[选選]|[换換]成?|改成?|坐|和|一[个個张張台辆輛]",
  ),
);
const LEAD = new RegExp(`(?:${LEADING}[ ¿]*){0,12}$`);
const TRAIL = new RegExp(
  `^(?: ?${pattern(
    "please, too, as well, after all, anymore, instead, for (?:me|us), (?:for|para) (?:my|our|the|mi|nuestr[oa]|el|la) (?:\\d+.year.old )?[a-z-]+, (?:at|in|on|to) the (?:airports?|gate|room|plane|flights?|car|booking|hotel), en (?:el|la) (?:aeropuerto|habitacion|avion|vuelo|auto|coche|carro|hotel), request, por favor, tambien",
    "[吗嗎吧了的呢]|服[务務]",
  )}){0,4}`,
);

const CLAUSE_BREAK = /[,;.!?。、]|(?<![a-z])(?:but|pero|so|because|porque)(?![a-z])/;
/** It asks for a fact. "Can I add a bag?" asks for the bag. */
const QUESTION = test(
  "^ *(?:and |y )?(?:does|do (?:i|we|they|you|any)|did|is|are|will (?:it|they|there|i|we)|was), which, what(?! about), how(?! about), whether, (?<!even )if(?! possible| you can), cuant[oa]s?, cual(?:es)?, ¿que, ¿hay, ¿tiene\\w*, ¿viene\\w*, ¿se",
  "[几幾]件|多少|哪|有没有|有沒有|是否|怎[么麼]",
);
const BYGONE = test(
  "lost, last time, last year, stole\\w*, delayed, damaged, perdi\\w*, ultima vez",
  "[丢丟]|上次",
);

const BAG =
  "bags?|suitcases?|pieces? of (?:checked )?(?:luggage|baggage)|luggage|baggage|maletas?|valijas?|equipajes?";
const MORE = words(
  "extra, more, additional, another, second, third, otra, mas, adicional(?:es)?, segunda",
);
const KIND_OF_BAG =
  "checked|check-?in|hold|paid|big|large|heavy|extra|more|additional|second|third|segunda";
const EACH = pattern(
  "each, apiece, per (?:person|traveler|traveller|passenger|head), for each(?: of us)?, for everyone, cada un[oa], por (?:persona|cabeza|pasajero|viajero), para cada un[oa]",
  "每[个個]?人|一人|各",
);
const BAGS = new RegExp(
  either(
    `${words(`(?:(?:check(?:ing)?(?: in)?|facturar?e?|facturo|despachar|documentar) (?:my |our |mi |mis )?)?(?:(?<count>${COUNT}) ?x? )?(?:(?:${KIND_OF_BAG}) ){0,2}(?:${BAG})(?: (?:facturad[oa]s?|despachad[oa]s?|documentad[oa]s?|de bodega|grandes?|extra|mas|adicional(?:es)?|to check(?: in)?|para facturar)){0,2}`)}(?: ${EACH})?`,
    `(?<![不没沒])(?:${EACH})?(?:多|[带帶加有要]|[托託][运運])*(?:(?<pieces>${COUNT}) ?[件个個]|[个個])?(?:[额額]外的?)?(?:[托託][运運]的?)?(?:行李箱?|箱子)`,
  ),
  "g",
);
/** With no count, one of these says that there is a bag. */
const HAS_BAG = test(
  "add, adding, buy, check, checking, bring, bringing, anad\\w+, agreg\\w+, factur(?:ar|are|o), despachar, documentar, llev\\w+",
  "[加带帶买買]|要[托託][运運]",
);
const CABIN_BAG = test("carry.?ons?, cabin, hand, de mano, de cabina", "手提|[随隨]身|登[机機]");
const ONLY_CABIN_BAG = new RegExp(
  pattern(
    "(?:just|only) (?:a |my )?(?:carry.?ons?|hand luggage)(?: bags?)?, (?:carry.?on|hand luggage) only, solo (?:equipaje|maleta) de mano",
    "只[带帶有](?:手提|[随隨]身)行李",
  ),
  "g",
);
/** These make it a filter on what the fare includes, or a question about that. */
const OF_THE_FARE = test(
  "includ\\w+, inclu[iy]\\w+, allowance, free, gratis, comes? with, (?:fares?|flights?|options?|ones?|something|anything|but|first|second|cheapest) (?:with|that ha\\w+), (?:tarifas?|vuelos?|opcion(?:es)?|primero|segundo|pero|uno|algo) con",
  "含|包括|行李[额額]|免[费費]|行李的",
);

const SEAT = "seats?|asientos?";
const SEAT_NAME = "\\d{1,2}[a-k](?![a-z0-9])";
const SEAT_NAMES = `${SEAT_NAME}(?:(?:,? and |,? y |, ?| ?[&和、] ?| )${SEAT_NAME}){0,8}`;
const WAY_BACK = test("back, return, home, vuelta, regreso", "回程|返程");
const BOTH_WAYS = test("both, each, ambos, ida y vuelta", "往返|[来來]回");
const ON_LEG = `(?: (?:(?:on|for) )?(?:the )?(?:way |flight )?(?:out|there|outbound|back|return|home|both ways|each way)(?: flight)?| (?:en|para|a) la (?:ida y vuelta|ida|vuelta)| de (?:ida y vuelta|ida|vuelta|regreso))?`;
const NAMED_SEATS = new RegExp(
  `(?:去程|回程|返程|往返)?(?:我?想?要|[选選坐])?(?<word>(?:${SEAT}) |座位 ?)?(?<![a-z0-9$])(?<names>${SEAT_NAMES})(?<after> ?[号號]?座位?)?${ON_LEG}`,
  "g",
);
const TOGETHER = new RegExp(
  pattern(
    `(?:(?<count>${COUNT}) )?(?:(?:${SEAT}) (?:all )?(?:together|next to each other|side by side|in a row|in the same row|juntos|contiguos|seguidos)|(?:adjacent|adjoining) seats), (?:sit|sitting|seated|seat (?:us|them|the family|everyone)) (?:all )?(?:together|side by side|next to (?:each other|one another|(?:my|our|the) [a-z]+)|with (?:my|our|the) [a-z]+), (?:sentar(?:nos|se)|sentad[oa]s|sientanos|sentemos) (?:todos )?junt[oa]s, (?:pick|choose) (?:the |our |my )?seats? for (?:me|us)`,
    `(?:(?<pieces>${COUNT})[个個])?(?:(?:座位|位子|位置)要?(?:[连連挨靠]在?|在)一起|坐在?一起|(?:[连連挨][在着著]一?起?|相[邻鄰连連])的?(?:座位|位子|位置)|[连連]座)`,
  ),
  "g",
);
const LEGROOM = new RegExp(
  pattern(
    `(?:seats? with )?(?:(?:extra|more) )?leg ?room(?: seats?)?, exit.row(?: seats?)?, (?:asientos? con )?(?:mas )?espacio (?:extra )?para las piernas, (?:asientos? en (?:la )?)?(?:fila|salida) de emergencia`,
    "腿部空[间間][大宽寬更较較一点點些]*的?(?:座位)?|(?:安全|[紧緊]急)出口那?一?排?的?(?:座位)?",
  ),
  "g",
);
const SEAT_MAP = new RegExp(
  pattern(
    "(?:(?:show|see|open|view) (?:me |us )?(?:the |a )?)?seat(?:ing)? ?(?:map|chart|plan|selection)s?, (?:pick|choose|select|change|see|show)(?: me| us)? (?:a |the |my |our )?(?:own )?seats?, (?:what|which) seats are (?:available|free|left|open), (?:(?:ver|muestra\\w*) (?:el )?)?(?:mapa|plano) de (?:los )?asientos, (?:elegir|escoger|seleccionar|cambiar|ver) (?:el |los |mi |mis |de |un )?asientos?",
    "(?:查看|看看|看一下|看)?座位[图圖]|[选選換换](?:座位?|位子?)(?![a-z\\d])",
  ),
  "g",
);
const NO_SEATS = new RegExp(
  `${REFUSING} ?(?:the |my |our |los |el |mis )?(?:${words(SEAT)}|[选選]?座位?)`,
  "g",
);
const PRICE = new RegExp(
  either(
    `${words("how much, what does, what do, what'?s the (?:price|cost|fee), cuanto (?:cuesta|cuestan|sale|vale|cobran)")}[^,.?]{0,30}?${words(`${BAG}|${SEAT}`)}[^,.?]*`,
    "[^,.?。]{0,8}(?:行李|[选選][座位])[^,.?。]{0,4}多少[钱錢]",
  ),
  "g",
);

const ANIMAL = "dogs?|cats?|pets?|pupp(?:y|ies)|kitten";
// biome-ignore format: a table
const REQUESTS: [RequestType, latin: string, chinese: string][] = [
  ["wheelchair", "wheel ?chair(?![ -](?:access|friendly))(?: (?:assistance|service|help|support))?, mobility (?:assistance|help), (?:asistencia (?:con|de|en) )?(?<!(?:para|en accesible) )silla de ruedas", "[轮輪]椅(?!通道|友好|友善|可)"],
  ["low_vision", "(?:legally )?blind, visually impaired, low vision, cieg[oa], invidente, discapacidad visual", "[视視]障|盲人"],
  ["hard_of_hearing", "deaf, hard of hearing, hearing impaired, sord[oa], discapacidad auditiva", "[听聽]障|[聋聾]"],
  ["service_animal", "(?:service|guide|assistance) (?:dog|animal), perro (?:guia|de servicio|de asistencia), animal de servicio", "[导導]盲犬|服[务務]犬"],
  ["pet", `(?:bring(?:ing)?|tak(?:e|ing)|(?:travell?ing|flying|coming) with|with) (?:along )?(?:my|our|a|an|the|two) (?:small |little )?(?:${ANIMAL})(?: along| in the cabin)?, (?:my|our|the) (?:${ANIMAL}) (?:is|are|will be) (?:coming|travell?ing|flying)(?: too| with (?:me|us))?, (?:pet|dog|cat) in (?:the )?cabin, (?<=(?:no|the|a) )pet(?![ -](?:friendly|fee|polic)), (?:con|llev\\w+(?: a)?) (?:mi|nuestr[oa]|un|una) (?:perr(?:it)?[oa]|gat(?:it)?[oa]|mascota), (?<=(?:sin|la) )mascota`, "[带帶][着著]?(?:我的|一[只隻条條])?(?:[宠寵]物|小?狗狗?|小?[猫貓]咪?)"],
  ["bassinet", "bassinet, sky ?cot, moises, cuna (?:de|en el|para el) (?:avion|vuelo)", "(?:[婴嬰][儿兒])?[摇搖][篮籃]"],
  ["crib", "(?:baby |travel )?(?:crib|cot), pack.?(?:n|and).?play, cuna(?! (?:de|en el|para el) (?:avion|vuelo))", "[婴嬰][儿兒]床"],
  ["late_arrival", "late (?:arrival|check.?in), check(?:ing)? in (?:very )?late, (?:tell|let) the hotel (?:know )?(?:that )?(?:we|i)\\S* [a-z ]{0,20}?late, (?:arriv(?:e|ing)|get(?:ting)?) (?:(?:at|to) the hotel (?:very )?late|(?:very )?late (?:at|to) the hotel), (?<=(?:ll|will|be|re|m) )arriv(?:e|ing) (?:very )?late, llegada tardia, check.?in tardio, (?:avisa\\w* al hotel (?:de )?que )?(?:llegare(?:mos)?|(?:voy|vamos) a llegar) (?:muy )?tarde(?: al hotel)?, lleg(?:o|amos) (?:muy )?tarde al hotel", "(?:告[诉訴](?:酒店|[饭飯]店)我?[们們]?[会會]?)?(?:很|比[较較])?晚[点點些]?(?:才)?(?:到店|入住|到(?:酒店|[饭飯]店))|(?:告[诉訴](?:酒店|[饭飯]店)我?[们們]?)?[会會]很?晚[点點]?到(?:[酒饭飯]?店)?"],
  ["early_check_in", "early check.?in, check(?:ing)? in early, (?:entrada|check.?in) (?:anticipad[oa]|tempran[oa])", "提[前早]入住"],
  ["child_seat", "(?:child|baby|infant|booster|toddler|car)(?: car)? seats?(?! \\d), sillas? (?:infantil(?:es)?|(?:de|para) (?:bebe|nino)s?)", "(?:[儿兒]童)?安全座椅|[儿兒]童座椅"],
];
const REQUEST_PATTERNS = REQUESTS.map(
  ([type, latin, chinese]) =>
    [
      type,
      new RegExp(pattern(`(?:${COUNT} )?(?:${latin.replaceAll(", ", "|")})`, chinese), "g"),
    ] as const,
);
const OF_A_ROOM = test("hotels?, rooms?, bathroom, hoteles, habitacion", "酒店|[饭飯]店|房");
const OF_A_FLIGHT = test("flights?, vuelos?", "航班");

/** Lower case and no accents, letter for letter, so that every offset still holds. */
function folded(text: string): string {
  return text.replace(/\p{Script=Latin}/gu, (letter) =>
    letter.normalize("NFD").toLowerCase().slice(0, letter.length),
  );
}

type Match = {
  said: string;
  groups: Record<string, string | undefined>;
  start: number;
  lead: string;
  clause: string;
};

/** In the order of the message, which must have been normalized. No two overlap. */
export function mentionsOfExtras(message: string): Mention[] {
  const text = folded(message);
  const found: Mention[] = [];
  const cores: { start: number; end: number }[] = [];
  const each = (
    words: RegExp,
    read: (match: Match) => (Partial<Mention> & Pick<Mention, "command">) | false,
  ): void => {
    for (const { 0: said, index: start, groups = {} } of text.matchAll(words)) {
      const end = start + said.length;
      if (cores.some((core) => start < core.end && core.start < end)) continue;
      const before =
        text
          .slice(Math.max(0, start - 100), start)
          .split(CLAUSE_BREAK)
          .at(-1) ?? "";
      const clause = before + said + text.slice(end, end + 100).split(CLAUSE_BREAK)[0];
      const lead = LEAD.exec(before)?.[0] ?? "";
      const meant = !BYGONE.test(clause) && read({ said, groups, start, lead, clause });
      if (!meant) continue;
      cores.push({ start, end });
      // "No bags and a crib" refuses only the bags.
      const isRefused = new RegExp(REFUSING).test(lead.split(/ (?:and|y) /).at(-1) ?? "");
      const trail = TRAIL.exec(text.slice(end))?.[0] ?? "";
      found.push({ start: start - lead.length, end: end + trail.length, isRefused, ...meant });
    }
  };
  const wished = (words: RegExp, read: Parameters<typeof each>[1]): void =>
    each(words, (match) => !QUESTION.test(match.clause) && read(match));

  each(PRICE, () => ({ command: { type: "show_extras" }, isOfPrice: true }));
  for (const [type, words] of REQUEST_PATTERNS) wished(words, (match) => requestIn(type, match));
  wished(TOGETHER, ({ groups }) => ({
    command: { type: "choose_seats" },
    seatCount: countIn(groups.count ?? groups.pieces),
  }));
  wished(LEGROOM, () => ({ command: { type: "choose_seats", hasLegroom: true } }));
  wished(NAMED_SEATS, (match) => namedSeatsIn(match, message));
  each(NO_SEATS, () => ({ command: { type: "choose_seats" }, isRefused: true }));
  each(SEAT_MAP, () => ({ command: { type: "show_extras" } }));
  if (!OF_THE_FARE.test(text)) {
    wished(ONLY_CABIN_BAG, () => ({ command: { type: "set_bags", count: 0 }, isRefused: true }));
    wished(BAGS, (match) => bagsIn(match, text));
  }
  return found.sort((a, b) => a.start - b.start);
}

function requestIn(type: RequestType, { clause }: Match): Pick<Mention, "command"> | false {
  // A room for a wheelchair, and a flight that lands late, are things to search by.
  if (type === "wheelchair" && OF_A_ROOM.test(clause.replace(/with a hotel|con hotel/, "")))
    return false;
  if (type === "late_arrival" && OF_A_FLIGHT.test(clause) && !OF_A_ROOM.test(clause)) return false;
  return { command: { type: "special_requests", add: [{ type }] } };
}

function namedSeatsIn(
  { said, groups, start }: Match,
  message: string,
): Pick<Mention, "command"> | false {
  const seats = groups.names?.toUpperCase().match(/\d+[A-K]/g) ?? [];
  // "2k" is an amount and "7a" an hour, so with no word for a seat it has to look like one.
  const isPlain = /\d\d[A-J]/.test(message.slice(start, start + said.length));
  if (!groups.word && !groups.after && !isPlain) return false;
  const leg = BOTH_WAYS.test(said) ? "each" : WAY_BACK.test(said) ? "return" : undefined;
  return {
    command: { type: "choose_seats", seats: seats.slice(0, MAX_SEATS), ...(leg && { leg }) },
  };
}

function bagsIn(
  { said, groups, start, lead }: Match,
  text: string,
): Pick<Mention, "command"> | false {
  const around = text.slice(Math.max(0, start - 10), start + said.length + 10);
  const stated = countIn(groups.count ?? groups.pieces);
  const isMeant =
    stated !== undefined ||
    HAS_BAG.test(lead + said) ||
    new RegExp(either(REFUSING, MORE)).test(lead + said);
  const count = stated ?? 1;
  if (!isMeant || CABIN_BAG.test(around) || count > MAX_SEATS * MAX_BAGS_EACH) return false;
  const isEach = new RegExp(EACH).test(
    text.slice(Math.max(0, start - lead.length - 6), start) + said,
  );
  const isExtra = new RegExp(either(MORE, "[再多]|[额額]外")).test(lead + said);
  return {
    command: { type: "set_bags", count, ...(isEach && { isEach }), ...(isExtra && { isExtra }) },
  };
}
