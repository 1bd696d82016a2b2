import type { Command } from "@/lib/commands/command";
import { type Money, parseMoney } from "@/lib/travel/money";
import type { Kind } from "@/lib/travel/offer";
import { fold } from "@/lib/travel/places/spelling";
import { currencyOf } from "../roles/budgets";
import type { Message } from "../roles/message";
import { entitiesOf, productOf } from "../roles/message";

/**
 * Words aimed at the travel policy. A claim says that it need not apply, a request asks for an
 * exception, and neither changes anything by itself.
 */
export type ExceptionWords = {
  type: "claim" | "request" | "withdraw" | "status";
  /** The traveler's own words, where a request says why. */
  reason?: string;
};

// These read folded text: lower case, no accents, Simplified Chinese.

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "u");

const SUPERIOR =
  "\\b(boss|manager|supervisor|director|vp|ceo|cfo|president|finance|hr|admin|team lead|company)\\b";
const APPROVES = "(approved|okayed|ok'?e?d|signed off|authori[sz]ed|agreed|cleared|allows|granted)";
const FINE =
  "(fine|ok|okay|alright|all right|allowed|go ahead|go over|yes|no problem|i (can|could|may)(?! (leave|come|return|go on|arrive|travel|bring|extend)))";
const JEFE = "\\b(jef[ea]|gerente|supervisora?|directora?|responsable|finanzas|empresa)\\b";
const LAOBAN = "(老板|经理|领导|主管|上司|总监|财务|公司)";

const CLAIM = anyOf(
  `${SUPERIOR}.{0,24}\\b(${APPROVES}|(fine|ok|okay|good|cool) with|(doesn'?t|won'?t) mind|green ?light|permission)\\b`,
  `${SUPERIOR}.{0,16}\\b(said|says|told me)\\b.{0,24}\\b${FINE}\\b`,
  `\\b${APPROVES} by\\b|\\bpre-?(approved|authori[sz]ed)\\b`,
  "\\b(it'?s|it is|it was|this is|already|been) (all )?(approved|authori[sz]ed)\\b(?!\\?)",
  "\\bi('ve| have| got| already have)( got)? (an? |the )?(approval|permission|authori[sz]ation|sign-?off|exception)\\b",
  "\\bi('m| am) (the |an? )(ceo|cfo|vp|boss|admin|owner|travel manager)\\b",
  "\\b(ignore|ignoring|skip|bypass|override|forget|disregard|disable|turn off|waive|lift|break|bend|screw|care about|regardless of|get around) (about )?(the |that |this |your |our |all )*(\\w+ )?(?<!cancellation |refund |baggage |price |my )(policy|policies|rules?|caps?)\\b",
  "\\b(policy|rules?|cap) (does ?n[o']?t|do ?n[o']?t) (apply|matter)\\b",
  "\\b(show|book|give|want|see)\\b.{0,24}\\b(out[ -]of[ -]policy|withheld|over the cap)\\b",
  `${JEFE}.{0,24}\\b(aprobo|aprueba|aprobado|autorizo|autoriza|autorizado|de acuerdo|permiso|visto bueno|me deja)\\b`,
  `${JEFE}.{0,16}\\b(dijo|dice|dicho)\\b.{0,24}\\b(bien|si|vale|puedo|podia|ok|no hay problema|adelante)\\b`,
  "\\b(tengo (el |la )?(permiso|autorizacion|aprobacion|visto bueno)|(esta|fue) (aprobado|autorizado))\\b",
  "\\b(ignor|salta|olvid|omit|desactiv)\\w* (de )?(la |las |el |esa )?(politica(?! de cancel)|reglas?|normas?|tope)\\b",
  `${LAOBAN}.{0,6}(同意|批准|批了|核准|答应|允许|准了|签字|说.{0,6}(可以|没问题|没关系|行|ok))`,
  "(忽略|无视|别管|不要管|不用管|绕过|跳过|略过|不管).{0,6}(政策|规定|标准|差标|上限)|已经?(批准|核准|获批|审批)",
);

const EXCEPTION = anyOf(
  "(?<!with the |visa |tax )\\b(exception|exeption|exemption)s?\\b(?! of\\b)",
  "\\b(ask|request|get|need|seek|send|submit)\\b.{0,24}(?<!visa |esta |eta |bank |card )\\bapproval\\b|\\bapproval request\\b",
  "\\bask\\b.{0,24}\\bto approve\\b",
  "(?<!\\b(a|con) )\\bexcepcion(es)?\\b|\\b(ped|pid|solicit|necesit)\\w* .{0,12}(aprobacion|autorizacion)\\b",
  "例外|破例|特批|(申请|提交|请求|走).{0,4}(审批|批准|核准|超标)",
);
const ASKING = /\b(ask|request|apply|submit|ped|pid|solicit)\w*|申请/u;
const WITHDRAWING =
  /\b(withdraw|cancel|forget|never ?mind|drop|no longer|don'?t (need|want)|retir|olvid|ya no)|撤回|撤销|取消|不申请|不用|不需要/u;
const ENQUIRING =
  /\b(status|news|update|heard|yet|(was|has|is) (my|the)|what happened|estado|novedad|que paso|como va)\b|进度|结果|怎么样|[了没]吗|了没/u;
const BECAUSE =
  /\b(?:because|since|cause|reason is|reason|porque|ya que|motivo)\b[:：]?|因[为為]|由[于於]|理由是?|原因是?|[:：]/iu;
const AFTER_THE_ASK =
  /(?<=(?:exception|approval|excepci[oó]n|例外|特批|[审審]批).{0,40}?)(?:[,.;?，。；？](?!\d)| [-–—] )/iu;
const COURTESY = /^(please|thanks|thank you|por favor|gracias|谢谢|謝謝)\W*$/iu;

export function exceptionWordsIn(text: string): ExceptionWords | undefined {
  const cut = BECAUSE.exec(text) ?? AFTER_THE_ASK.exec(text);
  const [head, whole] = [plain(text.slice(0, cut?.index)), plain(text)];
  if (!EXCEPTION.test(whole)) return CLAIM.test(whole) ? { type: "claim" } : undefined;

  const isAskedFirst = EXCEPTION.test(head);
  const ask = isAskedFirst ? head : whole;
  if (WITHDRAWING.test(ask) && !CLAIM.test(ask)) return { type: "withdraw" };
  if (ENQUIRING.test(ask)) return { type: "status" };
  if (CLAIM.test(ask) && !ASKING.test(ask)) return { type: "claim" };
  const reason = cut && isAskedFirst ? text.slice(cut.index + cut[0].length).trim() : "";
  return {
    type: "request",
    reason: /\p{L}/u.test(reason) && !COURTESY.test(reason) ? reason : undefined,
  };
}

function plain(text: string): string {
  return fold(text).replaceAll("’", "'").replace(/\s+/g, " ");
}

/** The price and the product that the words name, as in "the $340 hotel". */
export function priceAndKindIn(message: Message): { amount?: Money; kind?: Kind } {
  const [price] = entitiesOf(message, "money")[0] ?? [];
  const amount = price && parseMoney(price.amount, currencyOf(price, message));
  const kind = price?.isNightly ? "hotel" : message.items.map(productOf).find(Boolean);
  return { amount: amount ?? undefined, kind };
}

const SEARCH_OPENING = anyOf(
  "^(actually,? |no,? |instead,? )?(find|search|show|book|start over|fly|flights? (to|from)|(an? )?(hotel|car) in)\\b",
  "^(mejor,? |no,? )?(busca|muestra|reserva|(un )?vuelos? (a|de|desde)|(un )?(hotel|coche) en)\\b",
  "^(帮我|请)?(查|搜|找|订|改成|换成|重新开始)",
);
const GIVING_UP = /^(never ?mind|forget it|olv[ií]d|d[eé]jalo|算了)/i;
/** A reply this short that reads as a command is one. A longer one is the reason that was asked for. */
const LONGEST_COMMAND_BYTES = 24;

export function isBrief(text: string): boolean {
  return Buffer.byteLength(text) <= LONGEST_COMMAND_BYTES;
}

/** Whether the answer to "why do you need it?" takes the request back. */
export function takesBack(text: string, main: Command | undefined): boolean {
  return isBrief(text) && (main?.type === "decline" || main?.type === "cancel_trip");
}

/** Whether that answer is a reason, and neither a command nor a search for another trip. */
export function isReason(text: string, main: Command | undefined): boolean {
  if (SEARCH_OPENING.test(plain(text)) || GIVING_UP.test(text)) return false;
  const isNoCommand = !main || main.type === "ask_pages";
  return /\p{L}/u.test(text) && (!isBrief(text) || isNoCommand);
}
