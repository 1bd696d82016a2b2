import type { Catalog } from "../../statement";

export const trip: Catalog["trip"] = {
  confirmed: "Tu viaje está confirmado.",
  confirmedPart: "{name}: localizador {locator}.",
  confirmedFlight:
    "{name}: localizador {locator}, {count, plural, one {billete} other {billetes}} {tickets}.",
  charged: "Se cobró {amount} a tu tarjeta.",
  nothingCharged: "Por ahora no se ha cobrado nada.",
  dueLater: "Queda por pagar {amount} a tu llegada.",
  authenticate:
    "Tu banco quiere comprobar tu identidad antes de autorizar {amount}. Aún no se ha cobrado nada. Completa la verificación antes del {until}.",
  requested:
    "Solicité {name} y {kind, select, flight {la aerolínea} hotel {el hotel} other {la empresa de alquiler}} aún no lo ha aceptado, así que tu viaje está pendiente. Seguiré comprobándolo y, si no hay respuesta antes del {until}, desharé la reserva. Mientras tanto, no lo reserves en otro sitio.",
  seatHeld:
    "Tienes la plaza retenida en {name}, pero {count, plural, =0 {aún no se ha emitido ningún billete} other {aún faltan billetes por emitir}}, así que todavía no puedes volar. Lo estoy consultando con {supplier}. El plazo de emisión termina el {until}: si no se cumple, desharé lo que pueda y avisaré a un agente si hace falta. No vuelvas a reservar, por favor.",
  checking:
    "{supplier} no dio una respuesta clara sobre {name}, así que estoy comprobando si la reserva se hizo. No vuelvas a reservar: podrías acabar con dos.",
  checkingCard:
    "El pago aún se está procesando. Lo estoy comprobando; no vuelvas a reservar, por favor.",
  delayed:
    "{supplier} no responde sobre {name}, así que tu viaje está pendiente. Seguiré comprobándolo. No vuelvas a reservar, por favor.",
  delayedCard:
    "El procesador de pagos no responde, así que tu viaje está pendiente. Seguiré comprobándolo. No vuelvas a reservar, por favor.",
  undoing:
    "Estoy deshaciendo la reserva y comprobando cada paso con el proveedor. No vuelvas a reservar hasta que te avise de que he terminado.",
  sold_out: "{name} se agotó antes de que pudiera reservarlo.",
  offer_expired: "La tarifa de {name} caducó antes de que pudiera reservarla.",
  price_changed: "El precio de {name} cambió, y nunca reservo a un precio que no hayas aceptado.",
  priceMoved:
    "El precio de {name} cambió de {was} a {now}, y nunca reservo a un precio que no hayas aceptado.",
  terms_changed:
    "Las condiciones de {name} cambiaron, y nunca reservo con condiciones que no hayas aceptado.",
  out_of_policy: "{name} ya no cumple la política de viajes.",
  traveler_data: "{supplier} no aceptó los datos de los viajeros para {name}.",
  supplier_error: "{supplier} no pudo reservar {name}.",
  unreachable: "No obtuve respuesta de {supplier} sobre {name}.",
  waitlisted: "En {name} solo había lugar en la lista de espera.",
  not_accepted: "La solicitud de {name} no se aceptó a tiempo.",
  schedule_changed: "El horario de {name} cambió mientras lo reservaba.",
  cancelled_by_supplier: "{supplier} ya no muestra completa la reserva de {name}.",
  unrecognized_status: "{supplier} dio a {name} un estado que no puedo dar por reservado.",
  not_found: "Nunca recibí respuesta sobre {name}.",
  unverifiable: "No pude averiguar con {supplier} si se reservó {name}.",
  not_ticketed: "No se emitió a tiempo ningún billete para {name}.",
  partly_ticketed: "Solo se emitieron algunos de los billetes de {name}.",
  declined: "Tu tarjeta fue rechazada.",
  not_authenticated: "La verificación de tu banco no se completó a tiempo.",
  payment_lapsed: "La autorización de tu tarjeta venció antes de terminar la reserva.",
  payment_unreachable: "No obtuve respuesta del procesador de pagos.",
  uncollected: "Todo está reservado, pero no pude cobrar el pago.",
  stopped: "Me pediste detener esta reserva.",
  stalled: "Un fallo de nuestro lado me impidió terminar esta reserva.",
  notBooked: "Tu viaje no está reservado.",
  voided:
    "{count, plural, one {Se anuló el billete} other {Se anularon los billetes}} de {name} ({tickets}).",
  cancelled:
    "{kind, select, flight {Se liberaron las plazas retenidas en {name}} other {Se canceló la reserva de {name}}}.",
  unfound:
    "Busqué una reserva de {name} en {supplier} y no encontré ninguna. Seguiré buscándola durante un día y la cancelaré si aparece.",
  cardUntouched: "No hay ningún cargo en tu tarjeta.",
  cardReleased: "Se liberó la retención de {amount} en tu tarjeta, así que no hay ningún cargo.",
  cardHeld: "Sigue habiendo una retención de {amount} en tu tarjeta; no se ha cobrado.",
  cardCharged: "Se cobró {amount} a tu tarjeta.",
  cardMaybeHeld:
    "Puede que siga habiendo una retención de {amount} en tu tarjeta; no he pedido que se cobre.",
  cardMaybeCharged: "No pude averiguar si se cobró {amount} a tu tarjeta.",
  incomplete: "Tu viaje no está completo.",
  leftover:
    "{state, select, booked {{name} sigue vigente, con {record}, por {total}} partly_ticketed {{name} sigue vigente y solo con parte de los billetes emitidos, con {record}, por un máximo de {total}} held {Siguen retenidas las plazas en {name}, sin billete, con {record}, a una tarifa de {total}} unsettled {Puede que {name} siga vigente, con {record}, por {total}} other {No sé si {name} está vigente en {supplier}, por {total}}}.",
  locator: "localizador {locator}",
  locatorAndTickets:
    "localizador {locator} y {count, plural, one {billete} other {billetes}} {tickets}",
  caseOpened: "He abierto el caso {reference} para un agente de viajes.",
  doNotRebook: "No vuelvas a reservar esa parte hasta que se resuelva el caso.",
  canKeep: "También puedes conservar lo reservado, con una nueva cotización.",
  lateArrival:
    "La reserva de {name} que no encontraba ha aparecido ahora en {supplier}, después de deshacer el resto de tu viaje.",
  lateArrivalFree: "No debes nada por ella.",
  differs:
    "{what, select, cancelled {{supplier} ya no muestra como vigente tu reserva de {name} ({record})} retimed {{supplier} muestra un horario nuevo para {name} ({record})} not_confirmed {{supplier} ya no muestra {name} ({record}) como reservado por completo} duplicate {{supplier} muestra una segunda reserva de {name} ({record})} other {{supplier} muestra una reserva vigente de {name} ({record}) que no debería existir}}.",
  paymentDiffers: "El registro de tu pago en el procesador de pagos no coincide con el nuestro.",
  foundOnCheck: "Comparé tu viaje con los registros de los proveedores y encontré una diferencia.",
  headCount:
    "Este precio es para {expected, plural, one {# viajero} other {# viajeros}}, y tengo los datos de {given}.",
  ages: "Este precio {expected, plural, =0 {no incluye a ningún viajero menor} one {es para # viajero menor} other {es para # viajeros menores}} de {under} años el {on}, pero según las fechas de nacimiento hay {given}. Revísalas, o dime quién viaja y vuelvo a buscar.",
  tooOldForLap:
    "Para ir en brazos, el bebé debe seguir teniendo menos de 2 años el {on}, día del último vuelo. Revisa la fecha de nacimiento o pídeme un asiento para él.",
  noAdult: "Al menos un viajero debe tener 18 años o más.",
  unborn: "La fecha de nacimiento de {name} está en el futuro.",
  duplicate_name:
    "Dos viajeros quedarían registrados como {name}. Añade un segundo nombre o un sufijo, como Jr.",
  unprintable_name:
    "{name} no se puede imprimir en una reserva. Escríbelo con letras de la A a la Z, como en el pasaporte, y con 63 caracteres como máximo.",
  untitled:
    "El sistema de reservas de esta aerolínea exige un género y un tratamiento para {name}.",
  priceChanged: "El precio de {name} cambió de {was} a {now}.",
  termsChanged: "Las condiciones de {name} cambiaron; vuelve a leerlas, por favor.",
  gone: "{name} ya no está a la venta con esa tarifa.",
  unpriced:
    "{supplier} no respondió cuando pedí el precio final de {name}, así que aún no tengo cotización.",
  outOfPolicy: "Con su nuevo precio de {now}, {name} queda fuera de la política de viajes.",
  otherCurrency: "{name} cuesta {now}, y no tengo tipo de cambio para esa moneda.",
};
