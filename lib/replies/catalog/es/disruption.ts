import type { Catalog } from "../../statement";

export const disruption: Catalog["disruption"] = {
  journey: "tu vuelo de {from} a {to} del {day} (localizador {locator})",
  cancelled: "La aerolínea ha cancelado {journey}.",
  missed_connection:
    "Con el nuevo horario de la aerolínea perderías la conexión en {airport}, en {journey}.",
  long_delay: "La aerolínea ha retrasado {duration} {journey}. Ahora llega el {lands}.",
  movedEarlier: "La aerolínea ha adelantado {duration} {journey}. Ahora sale el {leaves}.",
  retimed: "La aerolínea ha cambiado el horario de {journey}.",
  stands:
    "Tu reserva sigue en pie y no tienes que hacer nada. Tu archivo de calendario ya tiene el nuevo horario.",

  held: "Te guardo {count, plural, one {un asiento} other {asientos}} en {name} hasta el {until}, sin costo.",
  noneHeld: "No pude guardarte un asiento, así que estos vuelos aún pueden agotarse.",
  noneFound:
    "Ahora mismo no pude encontrar otro vuelo dentro de tu política, así que no hay asiento guardado.",
  noneSooner:
    "No encontré ningún vuelo dentro de tu política que llegue antes, así que no hay asiento guardado.",
  noneThatDay: "No encontré ninguna alternativa dentro de tu política el {day}.",
  ranked: "Alternativas, por orden de llegada:",
  option:
    "{rank}. {name}{held, select, yes { (guardado)} other {}}: {total}, {difference}.\n{leaves} – {lands}, {stops, plural, =0 {directo} one {# escala} other {# escalas}}.",
  versusPaid: "{cost, select, same {lo mismo que pagaste} other {{difference}}}",
  knockOn: "Tu vuelo a {to} pasa a ser el {name}, el {leaves}.",
  partUsed: "antes del reembolso de los vuelos sin usar",
  wholeTicket: "Cada precio es el de un billete nuevo completo, con tus otros vuelos incluidos.",
  refund:
    "Tu billete anterior se reembolsa entero, {paid}, tanto si tomas otro vuelo como si solo quieres el reembolso.",
  refundOfPart:
    "Un agente calculará el reembolso de los vuelos que no has usado, tomes otro vuelo o no.",
  consent: "No se compra ni se cancela nada hasta que pulses Confirmar.",
  window:
    "Gestiono alternativas hasta {days} días antes o después de tu vuelo, del {first} al {last}, y el {day} queda fuera. Para ese día, pide el reembolso y reserva un viaje nuevo.",

  groundMoves: "{name} se ajusta al nuevo vuelo.",
  groundStays:
    "{name} no se puede ajustar sin costo, así que queda como está. Avísales de cuándo llegarás.",
  gone: "{name} ya no está disponible, así que volví a buscar.",
  nothingPending: "Esa incidencia ya está resuelta y no queda nada por decidir.",
  kept: "Te quedas en tu vuelo, con su nuevo horario.",
  released: "He liberado el asiento que guardaba en {name}.",
  lapsed: "Aún no sé qué quieres hacer con {journey}.",
  stillOpen: "Todavía puedes pedirme otros vuelos o el reembolso.",

  tapReview: "Revisar la opción {rank}: {name}",
  reviewBelow: "El resumen de abajo es el de la opción {rank}.",
  tapOthers: "Buscar vuelos de nuevo",
  tapRefund: "Prefiero el reembolso del vuelo",
  tapKeep: "Conservar mi vuelo",
  echo: "{choice, select, rebook {Revisar un vuelo alternativo} search {Buscar vuelos de nuevo} refund {Prefiero el reembolso del vuelo} other {Conservar mi vuelo}}",
};
