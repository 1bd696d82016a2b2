// Pure: what is asked of a trip that has been priced or bought. People mix languages, so each
// pattern holds all three. Case, accents and the Chinese script are folded away.

import type { TripTopic } from "@/lib/commands/command";
import type { Attribute } from "@/lib/travel/attribute";
import { fold } from "@/lib/travel/places/spelling";
import { anyOf } from "./profile/spans";

/** Any pattern of a list that commas part. `~` is some more of the same sentence. */
function cue(list: string): RegExp {
  const patterns = list
    .split(/,\s+/)
    .map((it) => it.trim().replace(/ ?~ ?/g, "[^.?!。]{0,45}?").replaceAll(" ?", "\\s*"));
  return new RegExp(anyOf(patterns));
}

const ASKING =
  cue(`what, whats, how, when, where, wheres, which, remind me, tell me, give me, show me,
  send me, read me, walk me, run me, i need the, i need my, need to know, want to know, wondering,
  asking, asks, asked, wants to know, curious, not sure, no idea, unclear,
  need (a|an|some|our) (\\w+ )?(number|code|reference|total|amount|figure), let me know, read back, spell out, go over,
  (^|(?<=[.!;:\\x2c] ))((so|and|but|ok|wait) )?(was|were|would|could|should|has|have (i|we|you)|isn.?t), como, cuantos, cuanta, pregunta\\w*, duda,
  (me|nos) (piden?|dices|confirmas|puedes decir), no (encuentro|recuerdo|me acuerdo), se puede, 多久, 请问, 查一?下, 忘了, 找不到, 想知道, 说一下,
  forgot, lost, can.?t find, can.?t remember, again, break ~ down, breakdown, itemi[sz]e, recap,
  double check, make sure, just checking, confirm that, (^|(?<=[.!;:\\x2c] ))(is|are|do|does|did|will|am|can|any),
  cuanto, cuantas, cual, cuando, donde, a que, dime, dame, pasame, recuerdame, me (das|pasas|recuerdas|repites),
  desglos\\w+, necesito (el|mi|saber), quiero saber, 吗, 呢, 多少, 几, 什么, 啥, 哪, 怎么, 是不是, 有没有, 能不能, 可不可以,
  含不含, 包不包, 要不要, 是否, 问一?下, 告诉我, 给我, 发我, 明细, 确认一下, 不$, 没$`);

const TOPICS: Record<Exclude<TripTopic, "hold">, RegExp> = {
  money:
    cue(`total, how much, costs?, price, amount, charg\\w+, pay, paying, paid, owe, owing, due, balance,
    bill, billed, tax, taxes, fees?, surprises?, hidden, all.in, break ~ down, breakdown, itemi[sz]e, damage,
    add(s|ed|ing)? up, (comes|coming|came|works?) (out )?to, altogether, all told, bottom line, (final|that|the big) (number|figure), sum, subtotal,
    share of, portion, split, (a|per) head, apiece, set (me|us) back, out of pocket, statement, debit\\w*, costing, spending, extras, up ?front, prepaid,
    (hits?|on|off|from) (my|our|the) (\\w+ )?(card|amex|mastercard|account), (take|taking|took|taken|comes?|coming) out, on top,
    cuanto (\\w+ )?(suma|cost|sal|val|gast|correspond|toca|termin)\\w*, en cuanto, suma, por (persona|cabeza), que parte, tarjeta, estado de cuenta, extracto,
    cuesta, costo, coste, tasas, 加起来, 总数, 金额, 账单, 帐单, 占多少, 人均, 价钱, 多少[块元], 几多钱, 押金, 额外,
    my card, deposit, spent?, come to, per person, my share, cuanto (es|sale|cuesta|fue|seria|queda|me|nos|voy|vamos|tengo|hay|de),
    precio, monto, importe, cobr\\w+, cargos?, pag(o|ar|amos|ue|a|ado), debo, impuestos, iva, desglos\\w+, sorpresas?,
    多少钱, 总[价共额计], 一共, 合计, 扣, 刷, 付, 税, 费用, 收费, 明细, 价格, 花了, 尾款, 每人`),
  reference:
    cue(`(confirmation|booking|reservation|reference|ticket|record|order|itinerary|e.?ticket) (numbers?|codes?|no|id|#|ref\\w*),
    (six|6|five|5).?(character|letter|digit)s?, letters and numbers, conf (number|code|#), (booking|trip|airline|hotel) ref,
    (find|look up|pull up|retrieve|add|locate|manage) (my|our|the) (trip|booking|reservation) (on|in|with|at), (app|site|website|kiosk) ~ (wants|asks|asking|needs),
    (need|use|enter|type) ~ (check.?in online|online check.?in), (seis|6) (letras|caracteres|digitos), referencia, (app|pagina|web) ~ pide,
    [六6]位, 预[订定]号, 预约号, 参考号, 单号, 记录编,
    locators?, pnr, the code, what code, which code, a code, reference, number ~ (give|tell|need|quote|show),
    (give|tell|show) ~ (desk|counter|airline), localizador, folio, clave, codigo,
    numero de (la |mi )?(reserva\\w*|confirmacion|boleto|billete|tiquete|pasaje), 订位, 订单号, 确认[号码], 预订[号码编], 编号, 票号, 代[号码], 订房号`),
  schedule:
    cue(`what time, what day, which day, what dates?, which dates?, when (do|does|is|am|are|will|can|should|was) (?!.*(charg|pay|refund|cancel|money)),
    lands?, landing, take off, takeoff, connections?, connecting, layovers?, stopover, change planes, flight numbers?,
    which (airline|airport|flight|hotel|company), what (airline|airport|flight|hotel|company), address, where (is|are|do|am|was), wheres,
    name of (the|our|my), recap, summary, summari[sz]e, (the|my|our) (dates|times|schedule), (?<!(than|from|of) )(what|that) (i|we) (booked|picked|chose),
    what (am i|are we|did i|did we) \\w*(book|buy)\\w*, how many nights, check.?(in|out) (time|date|day),
    how (early|late), what terminal, which terminal, who (am i|are we) flying,
    (read|run|go) ~ (back|through|over) ~ (trip|details|plan), aterriz\\w+, cuantas noches, con que aerolinea, 住几晚, 哪一?班,
    a que hora, que dias?, que fechas?, cuando (sal|lleg|es|reg|vuel|entr|recoj|dev)\\w*, escalas?, conexion, numero de(l| mi)? vuelo, direccion,
    donde (es|esta|queda|recojo|hago|hacemos), (que|cual) (aerolinea|aeropuerto|hotel), como se llama, horarios?, resumen,
    几点, 哪天, 几号, 什么时[候间](?!.*[扣付退]), 转机, 中转, 航班号, 班机号, 地址, 在哪, 哪[个家]?(机场|航空|酒店|饭店), 叫什么`),
};

const ATTRIBUTES: [Attribute, RegExp][] = [
  [
    "cancellation",
    cue(`refund\\w*, cancel\\w*, money back, get out of, back out, locked in, on the hook, stuck with,
      plans? (should )?change, change (my|our) minds?, (get|gets|fall|got) (sick|ill), can.?t (go|make it|travel), falls? through,
      something comes up, change ~ later, changeable, flexible, lose (the|my|our|everything|it all), reembols\\w+, devuel\\w+,
      down the drain, out the window, (money|cash|it|that|fare).?s? (is |be |just )*(gone|lost|wasted), out (the|of the|that|all that) (money|cash), eat the, forfeit\\w*, write.?off, sunk,
      (get|gets|got|is|are|were) (scrapped|called off|postponed|pushed|moved|axed|pulled|shelved), (get|getting) (anything|any of it|it|some|something) back,
      recoup, recover, penalt\\w+, set in stone, (is|are) (it|this|that|they) final, committed, pull out, bail, call it off, fell through, wiggle room, no.?show,
      (don.?t|not) (go|going|use it|end up going), anul\\w+, (surge|surgiera|pasa|pasara) algo, imprevisto, echar\\w* (para )?atras, recuper\\w+, perd(emos|eria\\w*|er),
      penaliz\\w+, multa, me enfermo, se (cae|suspende), no (voy|vamos), 不去, 去不成, 有变, 变卦, 反悔, 打水漂, 白花, 拿回, 违约金, 临时有事, 改期,
      devolucion, me arrepiento, no (puedo|podemos) (ir|viajar), pierdo, cambi\\w+ de planes, cambiar\\w* despues, 退(?!房), 取消, 改签, 去不了`),
  ],
  ["bags", cue("bags?, baggage, luggage, suitcases?, maletas?, equipaje, valijas?, 行李, 托运")],
  ["breakfast", cue("breakfast, desayunos?, 早餐, 早饭, 含早")],
  ["nightly", cue("(a|per|each) night, nightly, (por|la|cada) noche, [每一]晚")],
  ["layover", cue("how long ~ (layover|connection), (cuanto|larga) ~ escala, 转机 ~ 多[久长]")],
  [
    "stops",
    cue(
      `(it|flight|plane|we|i) (stops?|connects?), (any|many) stops, non.?stop, direct, directo, hace escala, 直飞, 经停`,
    ),
  ],
  ["duration", cue("how long ~ flight, cuanto dura, 飞多久, 飞几个小时")],
];

const HESITATES =
  cue(`think (about|it over|on), sleep on, mull, (check|talk|speak|confirm|discuss|run) ~ (with|to|by|past) (my|the|our),
  ask (my|our), not (quite )?(ready|sure yet), (a|one|a few|a couple of) (sec|second|minute|minutes|moment), get back to you, come back to (this|it),
  (book|confirm|pay|decide|finish)( it| this)? (later|tomorrow|tonight), hold (it|this|that|the (price|fare)), how long ~ (good|valid|held|hold|last|have to),
  (price|fare|quote) ~ (change|go up|expire|locked|guaranteed|still be), (get|find|grab) my (card|wallet), cold feet, second thoughts,
  pensar\\w*, lo pienso, consult\\w+, (hablar\\w*|checar\\w*|preguntar\\w*|ver\\w*) (con|a) mi, (un|unos) (momento|momentito|segundo|minutos?)$,
  apart(ar|as|a)\\w*, (guardar|mantener|respet\\w+) ~ precio, cuanto tiempo ~ (precio|tengo), 考虑, 想想, 商量, 问[问一]下?我, 等我, 保留多久, 价格 ~ [变涨], 明天再`);

const CALLS_OFF =
  cue(`call (it|this|that|the \\w+|the whole \\w+|everything) off, (back|pull|get) out of, back out, bail, scrap, ditch, get rid of, (hotel|room|car|rental) can go,
  (trip|thing|wedding|conference|meeting|event|it).?s? (is |got |was |has been )?(off|called off), fell through,
  (can.?t|cannot|won.?t be able to|not going to|no longer) (go|going|make it|travel\\w*|make the trip)( any ?more| after all| at all|(?= ?[.!\\x2c]|$)),
  not (going|traveling|travelling|coming) (any ?more|after all), (won.?t|don.?t|no longer|will not|do not) (be )?need\\w* (the|a|our|my|that) (\\w+ )?(hotel|room|car|rental|flights?),
  (?<!(time|when|day|date|late|early) )(would|do|will|could) (i|we) (get|lose) ~ back, ya no (voy|vamos|puedo|podemos|podre|podremos)( a)? (ir|viajar|poder ir|poder viajar)(?= ?[.!\\x2c]|$),
  ya no (necesit|ocup|quier|quer|vamos a (necesit|ocup|us)|voy a (necesit|ocup|us))\\w+ (el|la) (hotel|auto|coche|carro|vuelo|habitacion|renta),
  (axe|nix|kill|void) (the|my|our), pull the plug, (i|we) (have|need) to (pull out|drop out|stay home), (hotel|room|car|rental) ~ (no longer needed|not needed),
  anul(a|ar|ame|alo|ala|en), deshaz\\w* de, ya no (me |nos )?hace falta, (se )?(suspendio|suspendieron|cancelaron) (el|la) (viaje|boda|reunion|congreso|evento), 用不[上着]了, 不出差了, 作废,
  echar\\w* (para )?atras, dar\\w* de baja, se (cancelo|suspendio|cayo) el viaje, me (regresarian|devolverian|devuelven|reembolsarian),
  不去了, 去不[了成]了, (车|酒店|饭店|房间?|机票) ~ 不(要|用|需要|租|住)了, 不(要|用|需要)租?(车|酒店|饭店)了, 退[订票], 能退`);

const PRICES_CANCELLING =
  cue(`(what|how much) ~ (refund|money back|refunded), how much ~ (i|we|i.d|we.d) (would |will )?get back, what (would|will|do) (i|we) get back,
  (what|how much) ~ (if (i|we)|to) (\\w+ )?cancel\\w*, (cost|fee|penalty|price|quote) ~ (to|for|of) (a )?cancel\\w*,
  if (i|we) (were to |did |had to )?cancel\\w* ~ (what|how much), refund (amount|quote|estimate), cuanto ~ (me|nos) (van a )?(devol|devuel|reembols|regresar)\\w*, cuanto (dinero )?(recuper|perd|pierd)\\w*,
  cuanto ~ (cancel|anul)\\w+, si (\\w+ )?(cancel|anul)\\w+ ~ cuanto, (退(?!房)|取消) ~ 多少`);

const NAMES_VISA_CARD = cue(
  "visa (card|statement|bill|account), (on|to|from|off|charged?|hit) (my|our) visa, tarjeta visa, (a|en) mi visa, visa ?(信用)?卡",
);

const CHECKS = cue(
  `(right|correct|yes|yeah|verdad|cierto|no)(?=\\?), double.?check\\w*, just to (be sure|confirm), 对吧, 是吧, 对吗, 没错吧`,
);

const CONSENTS =
  cue(`go ahead, charge (it|me|my card), run (it|my card), take my money, lock it in, pull the trigger,
  adelante, cobralo, cobrame, 下单吧, 付款吧, 就订吧`);

const WANTS_PAPERS =
  cue(`(re.?send|send|forward|e.?mail|mail|share|print|download) ~ (confirmation|itinerary|details|tickets?|copy|voucher),
  e.?tickets?, pdf, cost cent(er|re), expenses?, reimburs\\w+, accounting, (mand|envi|reenvi)\\w+ ~ (confirmacion|itinerario|boletos?|copia),
  comprobante, factura\\w*, recibo, centro de cost\\w+, 行程单, 发票, 收据, 报销, 报帐, (发|寄) ~ 确认[信函单]`);

const DOUBTS_STATUS =
  cue(`(go|went|gone) through, did (it|that|the \\w+) work, all (set|good|booked|confirmed|done), good to go, (really|actually|definitely|still) (booked|confirmed|on),
  (haven.?t|didn.?t|never|not) (seen|got|gotten|get|received?) ~ (e.?mail|confirmation), no (e.?mail|confirmation), (is|are|was|were|been) ~ (confirmed|ticketed|issued),
  anything else (i|we) (need|have) to do, (quedo|quedaron|esta|estan) ~ (confirmad|reservad|list|emitid)\\w+, no me (ha )?lleg\\w+, si paso, se hizo,
  (am i|are we) (booked|set|confirmed|in), (is|was) (it|that|everything) (booked|done|final|ok|okay), todo (bien|listo|en orden), 搞定, 订到,
  订好, 订上, 成功, 出票, 没有?收到, 确认了`);

const MISNAMED =
  cue(`(name|surname|birth ?date|birthday|date of birth) ~ (wrong|incorrect|misspel\\w+|typo|doesn.?t match|mistake|backwards),
  (misspel\\w+|typo|wrong|fix|correct|change|mistake) (in |on |of )?(the |my |his |her |our )?(\\w+.s )?(last |first |middle )?(name|surname|birth ?date|date of birth),
  (nombre|apellido|nacimiento) ~ (mal|error|equivocad\\w+|incorrect\\w+), (corregir|error en|equivoque en|escribi mal) ~ (nombre|apellido|nacimiento),
  (名字|姓名|拼音|生日) ~ 错`);

const SUPPOSES = cue(
  "if, in case, what happens, suppose, si, en caso, 如果, 要是, 万一, 的话, 以后",
);

export type SettledWords = {
  topics: TripTopic[];
  attributes: Attribute[];
  /** It only supposes what it speaks of, so no day in it is a wish. */
  isSupposed: boolean;
  /** It says back what the trip is, to have that confirmed: "we return on the 9th, right?". */
  checks: boolean;
  consents: boolean;
  hesitates: boolean;
  callsOff: boolean;
  /** It asks what cancelling would bring back, which only a quote can say. */
  pricesCancelling: boolean;
  /** Its "visa" is a card, and no travel paper. */
  namesVisaCard: boolean;
  wantsPapers: boolean;
  doubtsStatus: boolean;
  isMisnamed: boolean;
};

const KEEPS =
  cue(`still, keep\\w*, stays?, stands?, remains?, fine, good, ok, okay, alone, as is, need, untouched, (don.?t|do not) (cancel|touch), sig(o|ue|uen|uimos), seguimos,
  todavia, aun, qued\\w+, dej\\w+, manten\\w*, necesit\\w+, no (toques|canceles), 还要, 还是要, 还得, 照[常旧飞住], 不[动变退], 别[动退], 留, 不要(取消|退|动)`);
const GIVES_UP = cue(
  `(?<!(don.?t|not|no) )(cancel\\w*|drop|remove|anul\\w+|quita\\w*), refund\\w*, rid, (don.?t|not|no|never|won.?t) (\\w+ )?(need|want|necesit|quier|keep)\\w*,
  tampoco, (?<![不别]要?)(取消|退)`,
);

/** Of one clause beside a cancellation: "I still need the flights". */
export function saysItStays(clause: string): boolean {
  const text = fold(clause.replaceAll("’", "'"));
  return KEEPS.test(text) && !GIVES_UP.test(text) && !CALLS_OFF.test(text);
}

export function settledWordsIn(typed: string): SettledWords {
  const text = fold(typed.replaceAll("’", "'")).trim();
  const isAsking = /[?？¿]/.test(typed) || ASKING.test(text);
  const attributes = ATTRIBUTES.filter(([, words]) => isAsking && words.test(text));
  const topics = (["reference", "money", "schedule"] as const).filter(
    (topic) => (isAsking || topic === "reference") && TOPICS[topic].test(text),
  );
  return {
    topics,
    attributes: attributes.map(([attribute]) => attribute),
    isSupposed: SUPPOSES.test(text),
    checks: CHECKS.test(text),
    consents: CONSENTS.test(text),
    hesitates: HESITATES.test(text),
    callsOff: CALLS_OFF.test(text),
    pricesCancelling: PRICES_CANCELLING.test(text),
    namesVisaCard: NAMES_VISA_CARD.test(text),
    wantsPapers: WANTS_PAPERS.test(text),
    doubtsStatus: DOUBTS_STATUS.test(text),
    isMisnamed: MISNAMED.test(text),
  };
}
