import type { Catalog } from "../../statement";

export const servicing: Catalog["servicing"] = {
  void: "{name}: el billete se anula y se devuelven {refund}.",
  free: "{name}: se cancela gratis y se devuelven {refund}.",
  unpaid: "{name}: se cancela sin coste y no queda nada por pagar.",
  refund: "{name}: se devuelven {refund}.",
  penalty: "{name}: se devuelven {refund} y se pierden {penalty}.",
  credit:
    "{name}: no se devuelve dinero, pero la aerolínea da un crédito de {credit} para sus vuelos.",
  forfeit: "{name} no es reembolsable: perderías {penalty}.",
  waived:
    "{name}: la causa es {kind, select, flight {de la aerolínea} hotel {del hotel} other {de la empresa de alquiler}}, así que se devuelven {refund}, digan lo que digan las condiciones.",
  desk: "{name} solo puede cancelarlo un agente de viajes, que te dirá cuánto cuesta o cuánto se devuelve. No puedo prometer un reembolso.",
  until: "Es válido hasta el {until}.",

  ifYouCancel: "Aún no se ha cancelado nada. Si cancelas ahora:",
  totalRefund: "En total, se devuelven {refund} a tu tarjeta.",
  noRefund: "No se devuelve nada a tu tarjeta.",
  stays: "{count, plural, one {Se mantiene} other {Se mantienen}} {names}.",
  pressConfirm: "Pulsa Confirmar para cancelar, o mantén tu reserva como está.",
  wordsCancelNothing: "Aquí las palabras nunca cancelan nada: solo lo hace el botón Confirmar.",
  unanswered:
    "{supplier} no respondió cuando pregunté por {name}, así que no tengo presupuesto y nada ha cambiado.",
  noSuchPart:
    "Este viaje no tiene {kind, select, flight {vuelo} hotel {hotel} other {coche}} reservado.",
  nothingToChange: "No hay ninguna reserva que cambiar.",
  withAgent: "Ese viaje está en manos de un agente, que puede cancelar lo que queda de él.",
  whichTrip: "Tienes {count} viajes reservados aquí. ¿A cuál te refieres?",
  kept: "Tu reserva se queda como está.",
  whatToChange: "¿Qué quieres cambiar? Dime las nuevas fechas o elige una parte.",
  changing:
    "Es un cambio en tu viaje reservado. Lo que tienes sigue reservado hasta que lo esté lo nuevo.",
  onceBooked: "Cuando esté reservado, y no antes, cancelaré lo que sustituye:",
  netMore: "Tras ese reembolso, el cambio le cuesta a tu tarjeta {amount} más.",
  netLess: "Tras ese reembolso, tu tarjeta sale ganando {amount}.",
  exchangeHint: "Quizá un agente pueda canjear tu billete por menos de lo que cuesta uno nuevo.",
  exchangeAsked:
    "He abierto el caso {reference}, con tu billete y los vuelos que quieres, para que un agente calcule el canje. Mientras tanto, tu reserva se queda como está.",
  hasBegun: "Esa parte del viaje ya ha empezado, así que solo un agente puede cambiarla.",

  started: "Cancelando. Te diré cómo termina, aunque cierres esta página.",
  underWay: "Hay una cancelación en curso; te avisaré en cuanto termine.",
  delayed:
    "Un proveedor aún no ha respondido, así que la cancelación no ha terminado. Seguiré intentándolo y te reembolsaré cuando termine.",
  oldComesNext: "Ahora cancelo lo que sustituye.",
  changeNotMade: "El cambio no se hizo y tu reserva original sigue intacta.",
  tripCancelled: "Tu viaje está cancelado.",
  changeDone: "El cambio está completo.",
  done: "{way, select, void {Se anuló el billete de {name} ({locator})} other {Se canceló {name} ({locator})}}.",
  creditGiven: "La aerolínea da por él un crédito de {credit}.",
  lost: "No se reembolsan {penalty}.",
  left: "{name} ({locator}) aún no consta como cancelado: tiene que terminarlo un agente de viajes.",
  refundMade:
    "He reembolsado {amount} a tu tarjeta. Los bancos tardan hasta 10 días hábiles en mostrarlo.",
  refundOwed:
    "Se te deben {amount}. El reembolso aún no se ha completado; lo estoy siguiendo y te diré cómo termina.",
  refundFailed: "El reembolso de {amount} a tu tarjeta ha fallado. Se te sigue debiendo.",
  refundUnknown: "No he podido averiguar si el reembolso de {amount} llegó a tu tarjeta.",

  tapKeep: "Mantener mi reserva",
  tapSeparate: "Reservarlo como otro viaje",
  tapExchange: "Pedir a un agente que canjee el billete",
  tapCancel:
    "{kind, select, flight {Cancelar solo el vuelo} hotel {Cancelar solo el hotel} car {Cancelar solo el coche} other {Cancelar el viaje}}",
  tapChange:
    "{kind, select, flight {Cambiar el vuelo} hotel {Cambiar el hotel} car {Cambiar el coche} other {Cambiar el viaje}}",
  tapWeekLater: "Mover el viaje una semana más tarde",
  tripOn: "{place}, {day}",
};
