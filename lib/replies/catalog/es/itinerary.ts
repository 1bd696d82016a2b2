import type { Catalog } from "../../statement";

export const itinerary: Catalog["itinerary"] = {
  moment: "{day} a las {time}",
  flight: "El {flight} sale de {from} el {leaves} y llega a {to} el {lands}, en hora local.",
  stay: "Entrada el {checkIn}, salida el {checkOut}.",
  rental: "Recogida en {from} el {pickUp}, devolución en {to} el {dropOff}.",
  locator: "Localizador: {locator}",
  vendorLocator: "Referencia de la compañía: {locator}",
  tickets: "{count, plural, one {Billete} other {Billetes}}: {tickets}",

  flightEvent: "Vuelo a {to} ({flight})",
  groundEvent: "{kind, select, hotel {Estancia en {name}} other {Auto de alquiler: {name}}}",
  cancelledEvent: "Cancelado: {summary}",

  mailSubject:
    "{topic, select, confirmed {Tu viaje está confirmado} undone {Tu reserva no se completó} changed {Tu viaje se ha cambiado} replaced {Sobre la reserva que sustituiste} cancelled {Tu cancelación} refund {Tu reembolso} disrupted {Hay una incidencia en tu vuelo} retimed {Nuevo horario de vuelo} other {Tu viaje necesita atención}}: {title}",
  mailChat:
    "{topic, select, disrupted {Elige qué hacer} other {Pregunta, cambia o cancela en el chat}}: {link}",
  mailReceipt: "Tu recibo: {link}",
  mailFooter:
    "{mode, select, sandbox {Enviado por {name} desde su entorno de pruebas: este viaje es simulado y no hay ninguna reserva ni cargo real.} other {Enviado por {name}.}}",

  status:
    "{title}: {status, select, confirmed {tu viaje está confirmado} disrupted {un vuelo tiene una incidencia y espera tu decisión} needs_agent {parte de este viaje está en manos de un agente} cancelled {este viaje está cancelado} other {sigo trabajando en este viaje}}, y se han cobrado {charged}.",
  unchecked: "{title}: ahora mismo no pude comprobar todo este viaje. Se han cobrado {charged}.",
  ticketNumbers: "{count, plural, one {Billete} other {Billetes}} {tickets}.",
  readNow: "Es lo que {supplier} muestra en este momento.",
  unread:
    "{name}, localizador {locator}: {supplier} no respondió. Vi su registro por última vez el {at} y seguiré comprobándolo.",
  unreadable:
    "{supplier} no permite volver a consultarla, así que esa es su respuesta al reservar. El hotel puede decirte más.",
  noTroubleShown:
    "Los registros de los proveedores no muestran ninguna cancelación ni un retraso largo. Pueden ir por detrás del aeropuerto: si te han dicho otra cosa, pide hablar con un agente.",
  moreTrips: "Tienes {count, plural, one {# viaje más} other {# viajes más}} en Mis viajes.",

  documents:
    "{count, plural, one {Aquí tienes tu recibo y tu archivo de calendario.} other {Aquí tienes los recibos y los archivos de calendario de tus viajes.}} Si un viaje cambia, vuelve a abrir su archivo y se actualizarán los mismos eventos.",
  noDocuments: "Aún no hay nada reservado, así que no hay recibo ni archivo de calendario.",
  receiptLink: "Recibo",
  calendarLink: "Añadir al calendario",
  tripsLink: "Mis viajes",
  chatLink: "Abrir su chat",
  titledLink: "{label}: {title}",
};
