import type { Catalog } from "../../statement";

export const group: Catalog["group"] = {
  progress: "Negociando con {name}…",
  progressResult:
    "{ending, select, agreed {{total}} too_dear {no baja lo suficiente} other {sin oferta}} tras {count, plural, one {# ronda} other {# rondas}}",
  asked:
    "He pedido a {count, plural, one {# hotel} other {# hoteles}} una tarifa de grupo para {rooms} habitaciones.",
  best: "La mejor oferta por escrito es de {total} en total en {name}, {saving} menos que sus {publicTotal} habituales, y vale hasta el {until}.",
  noDeal: "Ninguna oferta ha bajado lo suficiente, así que valen los precios mostrados.",
  unverified:
    "Hubo una oferta más baja, pero no he podido verificarla como tarifa reservable, así que valen los precios mostrados.",
  expired: "La oferta de grupo anterior ha caducado.",
  fromRooms: "Los hoteles dan tarifas de grupo a partir de {rooms} habitaciones.",
  nobodyToAsk:
    "No queda ninguno de estos hoteles al que pedir una tarifa de grupo, así que valen los precios mostrados.",
  offerToAsk:
    "Para {rooms} habitaciones puedo pedir a estos hoteles una tarifa de grupo por correo; puede tardar uno o dos días.",
  askedByEmail:
    "Un agente llevará tu solicitud a {count, plural, one {# hotel} other {# hoteles}} y te diré aquí el resultado en un máximo de {hours} horas. Mientras tanto no se retiene ninguna habitación, y puedes reservar a los precios mostrados.",
  reference: "Tu referencia es {reference}.",
  stillWaiting: "Aún no han respondido todos los hoteles. Te avisaré aquí cuando lo hagan.",
  noLongerWanted:
    "Tu solicitud de grupo {reference} ha terminado. El viaje ha cambiado desde entonces, así que no he tocado nada.",
  tapAsk: "Pedir tarifa de grupo",
  tapChoose: "Elegir la tarifa de grupo",
};
