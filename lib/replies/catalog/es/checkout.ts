import type { Catalog } from "../../statement";

export const checkout: Catalog["checkout"] = {
  chose: "Has elegido {name} por {price}.",
  overBudget: "En conjunto suma {total}, que supera en {excess} tu presupuesto de {budget}.",
  travelersSaved: "Ya tengo los datos de los viajeros.",
  quote:
    "El total es {total}, con todos los impuestos y cargos, según el precio que acabo de comprobar.",
  quoteSplit: "Ahora se cobra {dueNow} y en destino se paga {dueLater}.",
  quoteAllLater: "Ahora no se cobra nada: pagas en destino.",
  quoteIrreversible:
    "Hay más de una parte que no se puede deshacer una vez comprada: si fallara la última, la primera seguiría en pie y una persona se haría cargo.",
  requestsPassedOn:
    "Transmitiré {requests} a la aerolínea como petición, sin garantía de que se atienda.",
  requestsNotPassedOn:
    "{supplier} no admite {requests}, así que habla con la aerolínea cuando tengas tu localizador.",
  pressConfirm: "Revisa el resumen y pulsa Confirmar para reservar.",
  wordsAreNotConsent: "Aquí nada se compra por escrito: solo con el botón Confirmar.",
  notBooking: "No se compra nada si no pulsas Confirmar.",
  quoteExpired: "Esa cotización había caducado, así que no se compró nada.",
  bookingStarted: "Estoy reservando. Te diré cómo termina, aunque cierres esta página.",
  bookingUnderWay:
    "Hay una reserva en curso, así que ahora no puedo cambiar el viaje. Mientras tanto, no lo reserves en otro sitio.",
  offerToStop: "La reserva sigue en curso. Para detenerla y deshacer lo hecho, toca abajo.",
  stopping: "Voy a detener esta reserva si aún estamos a tiempo, y te diré cómo termina.",
  checkingPayment: "Gracias. Estoy consultando el resultado con el banco de la tarjeta.",
  nothingToKeep: "De ese viaje no queda nada que conservar.",
  nothingToCancel: "No hay ninguna reserva que cancelar.",
  separateTrip: "Tu viaje reservado queda como está; esta sería una reserva aparte.",
  overlaps:
    "Atención: ya tienes {name} para los mismos días (localizador {locator}). Si confirmas, se reservará esto además.",
  withPerson:
    "Una parte de este viaje ya está comprada, o puede estarlo, y la lleva una persona, así que no la reservaré por segunda vez.",
  alreadyBooked: "Eso ya está reservado. Háblame de otro viaje cuando quieras.",
  nothingBooked: "Todavía no hay nada reservado.",
  tripStatus:
    "{status, select, confirmed {Tu viaje está confirmado} rolled_back {Tu última reserva no se completó} cancelled {Tu viaje se canceló} disrupted {Tu viaje está alterado y a la espera de tu decisión} needs_agent {Tu viaje está incompleto y a la espera de una persona} other {Tu viaje aún no está reservado: sigo trabajando en ello}}. Importe cobrado: {charged}.",
  itemStatus:
    "{name}: {status, select, ticketed {billete emitido} confirmed {reserva confirmada} held {plaza retenida, aún sin billete} partly_ticketed {faltan billetes por emitir} requested {solicitud enviada, aún sin respuesta} checking {en comprobación con el proveedor} voided {billete anulado} refunded {billete reembolsado} cancelled {reserva cancelada} other {sin reservar}}{locator, select, none {} other {, localizador {locator}}}.",
};
