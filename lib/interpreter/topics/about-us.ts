import { fold } from "@/lib/travel/places/spelling";

// Pure: questions about the assistant itself. Case, accents and the Chinese script are folded away.

export type ServiceTopic = "identity" | "card" | "waysToPay" | "data" | "protection";

const MACHINE_OR_NOT = "(bot|chat ?bot|robot|machine|computer|ai|chat ?gpt|human|person|real)";
const OWN_DATA =
  "my (personal )?(data|info|information|account|(chat |search )?history|chats?|conversations?)";
const OWN_CARD = "(my|our) (credit |debit |company )?card( details| numbers?| info)?";

/** Each topic holds when all the patterns of any one row match. */
const TOPICS: [ServiceTopic, ...RegExp[]][] = [
  [
    "identity",
    new RegExp(
      `\\b(are you|r u|is this|am i (talking|speaking|chatting) (to|with)) (just |really |actually )?(an? )?(real |actual |live )?${MACHINE_OR_NOT}\\b(?= or |\\s*([?.!,]|$))`,
    ),
  ],
  ["identity", /\b(who|what) (are you|am i (talking|speaking|chatting) (to|with))\s*([?.!]|$)/],
  [
    "identity",
    /\b(eres|sos|es usted|hablo con|hablando con) (una? )?(persona|human[oa]|bot|robot|maquina|ia|real)\b|\bquien eres\b/,
  ],
  ["identity", /你是(不是)?(一?个)?(真人|机器人|人工智能|ai|人类|谁)/],
  [
    "card",
    new RegExp(`\\b(${OWN_CARD}|payments?|to pay)\\b`),
    /\b(safe|secure|stored?|saved?|keep|kept|protected|encrypted)\b/,
    /\?|^(is|are|do|does|will|how|where|who)\b/,
  ],
  [
    "card",
    /\b(tarjeta|pagar|pagos?)\b/,
    /\b((es|esta|son) (\w+ )?segur[oa]s?|guardan|almacenan)\b/,
  ],
  ["card", /信用卡|银行卡|卡号|付款|支付/, /安全|保存|储存|存储/],
  [
    "waysToPay",
    /\b(pay|paying|accept|take|use|pagar|pago|aceptan?)\b/,
    /\b(pay ?pal|(apple|google) pay|venmo|klarna|bizum|crypto|bitcoin|(bank|wire) transfer|transferencia|instal+ments|a plazos|(with|in|using|my|accept|take) (cash|points|miles)|(con|en) (efectivo|puntos|millas))\b/,
  ],
  ["waysToPay", /\b(payment methods?|(formas?|metodos?) de pago)\b|\bhow (do|can) i pay\b/],
  ["waysToPay", /支付宝|微信支付|(微信|现金|里程|积分|分期)付|(付款|支付)方式/],
  [
    "data",
    new RegExp(`\\b${OWN_DATA}\\b`),
    /\b(delete|erase|wipe|remove|forget|close|export|download|copy|do with|share|sell|safe|happens?|sees?|do you (use|store|keep))\b/,
  ],
  ["data", /\b(gdpr|ccpa|rgpd|privacy policy|right to be forgotten|politica de privacidad)\b/],
  [
    "data",
    /\b(mis datos|mi (cuenta|historial|informacion))\b/,
    /\b(borr\w+|elimin\w+|descarg\w+|export\w+|hacen|haces|compart\w+|venden|guardan)\b/,
  ],
  [
    "data",
    /我的(个人)?(数据|资料|信息|资讯|账户|账号|帐户|帐号)/,
    /删|清除|注销|下载|导出|处理|安全/,
  ],
  ["data", /隐私权?政策/],
  [
    "data",
    /\bcancel my (account|membership|subscription)\b|\bcancelar? mi cuenta\b|取消我的账[户号]/,
  ],
  ["protection", /\b(atol|abta|insolvency|package travel (directive|regulations?|rights))\b/],
  // "Am I protected if it is delayed?" is about the fare's terms.
  [
    "protection",
    /\b((am i|are we|is (my|our|this) (money|trip|holiday|booking)) (financially )?protected|(estoy|estamos) protegid[oa]s?)\s*([?.!]|$)/,
  ],
  [
    "protection",
    /\bif (you|your \w+|the agency) (go(es)? (bust|bankrupt|under|out of business))\b/,
  ],
  ["protection", /\b(is|does) (this|it|that) (count as )?a package (holiday|trip|tour)\b/],
  [
    "protection",
    /\b(insolvencia|si (ustedes )?quiebran|si la agencia quiebra|es (esto )?un viaje combinado)\b/,
  ],
  ["protection", /你们|旅行社|公司/, /倒闭|破产/],
];

export function readServiceTopics(typed: string): ServiceTopic[] {
  const text = fold(typed).trim();
  const asked = TOPICS.filter(([, ...patterns]) => patterns.every((words) => words.test(text)));
  return [...new Set(asked.map(([topic]) => topic))];
}
