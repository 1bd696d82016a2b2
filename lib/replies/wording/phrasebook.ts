import type { Language } from "@/lib/travel/language";

/** All the freedom that a model has in wording a reply. */
export type Phrasebook = {
  /**
   * Clauses that may be added. None of them agrees to anything: after "can I claim it back?",
   * even "of course" or "no problem" would be a promise.
   */
  courtesies: string[];
  /** Phrases in one group may stand in for each other. */
  alike: string[][];
};

function phrasebook(courtesies: string, ...groups: string[]): Phrasebook {
  return { courtesies: courtesies.split("|"), alike: groups.map((group) => group.split("|")) };
}

export const PHRASEBOOKS: Record<Language, Phrasebook> = {
  en: phrasebook(
    "thanks|thank you|please|sorry|first|next|now|to begin|one more thing|just to check|a quick question|when you are ready|happy to help|glad to help|thanks for asking|thanks for your patience",
    "hello|hi|hi there|hello there|welcome",
    "hello again|hi again|welcome back",
    "you are welcome|you are very welcome|my pleasure|it is a pleasure",
    "do you|are you|will you|will you be|would you like to|do you want to|do you plan to|are you planning to|are you hoping to",
    "do you mean|did you mean|do you have in mind",
    "you would like to|you want to|you plan to",
    "when|what day|which day|on what day|on which day|what date|on what date|on which date",
    "where|whereabouts",
    "go|going|head|heading|headed|travel|traveling|travelling",
    "fly|flying",
    "stay|staying",
    "leave|leaving|depart|departing|set off|setting off|head out|heading out",
    "come back|coming back|return|returning|head back|heading back",
    "check in|checking in",
    "choose|pick|select|please choose|please pick|please select",
    "to go on|to continue|to carry on|to move on",
    "tell me|let me know|please tell me|just tell me|please let me know",
    "who is|who will be",
    "follow that|catch that|understand that|quite follow that|quite catch that",
    "suits you|works for you|suits you best|works best for you",
    "starting afresh|starting over|let us start afresh|let us start over",
  ),
  es: phrasebook(
    "gracias|muchas gracias|por favor|perdona|disculpa|lo siento|primero|ahora|para empezar|una cosa más|una pregunta|cuando quieras|cuéntame|dime|gracias por tu paciencia",
    "hola|buenas|te doy la bienvenida",
    "de nada|un placer|es un placer|no hay de qué",
    "quieres|te gustaría|deseas|piensas|tienes pensado",
    "cuándo|qué día|en qué fecha",
    "adónde|a dónde|a qué lugar|a qué destino",
    "desde dónde|de dónde|desde qué ciudad",
    "ir|viajar",
    "sales|te vas|partes|quieres salir|te gustaría salir",
    "vuelves|regresas|quieres volver|te gustaría volver",
    "alojarte|hospedarte|quedarte",
    "elige|escoge|selecciona",
    "para continuar|para seguir",
    "te refieres a|quieres decir",
    "te viene bien|te conviene|prefieres",
  ),
  "zh-Hans": phrasebook(
    "谢谢|谢谢您|抱歉|不好意思|请问|首先|接下来|另外|还有一个问题|很高兴为您服务|感谢您的耐心",
    "您好|你好|欢迎",
    "不客气|不用谢|别客气",
    "您想|您打算|您计划|您希望|请问您想|请问您打算",
    "哪里|哪儿|什么地方",
    "哪天|哪一天|什么时候|何时",
    "出发|启程|动身",
    "返回|回来|返程",
    "请选择|请挑选|请选",
    "请告诉我|请跟我说",
  ),
  "zh-Hant": phrasebook(
    "謝謝|謝謝您|抱歉|不好意思|請問|首先|接下來|另外|還有一個問題|很高興為您服務|感謝您的耐心",
    "您好|你好|歡迎",
    "不客氣|不用謝|別客氣",
    "您想|您打算|您計劃|您希望|請問您想|請問您打算",
    "哪裡|哪兒|什麼地方",
    "哪天|哪一天|什麼時候|何時",
    "出發|啟程|動身",
    "返回|回來|返程",
    "請選擇|請挑選|請選",
    "請告訴我|請跟我說",
  ),
};
