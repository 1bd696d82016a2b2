import type { Catalog } from "../../statement";

export const exception: Catalog["exception"] = {
  about:
    "{about, select, flight {el vuelo} hotel {el hotel} car {el coche} other {el límite del viaje}}",
  wordsChangeNothing:
    "No puedo saltarme la política de viajes por lo que diga nadie. Solo puede hacerlo un responsable de viajes, concediendo aquí una excepción.",
  withheld:
    "La política retiene {count, plural, one {# opción} other {# opciones}} para {about}: {reasons}.",
  overNightly: "{amount} por noche supera en {excess} el tope de {cap}.",
  withinNightly:
    "{amount} por noche está dentro del tope de {cap}, siempre que incluya impuestos y cargos.",
  overFare:
    "{amount} supera en {excess} los {cap} que la política permite por viajero para estos vuelos.",
  compliant: "Dentro de la política tienes {name}, por {price}.",
  compliantNightly: "Dentro de la política tienes {name}, por {price} la noche.",
  howToAsk: "Para pedir una excepción, toca abajo y dime el motivo.",
  nothingWithheld:
    "La política de viajes no retiene nada aquí, así que no hay excepción que pedir.",
  searchFirst: "Cuando haya buscado, podrás pedir una excepción para lo que la política retenga.",
  which: "¿Para qué es la excepción?",
  why: "¿Por qué necesitas una excepción para {about}? Escribe el motivo o toca uno, y lo enviaré a un responsable de viajes.",
  sent: "He pedido a un responsable de viajes una excepción para {about}, con tu motivo: «{reason}». Tiene hasta el {deadline}, y sin respuesta no hay aprobación. Te avisaré aquí en cualquier caso; hasta entonces rige la política.",
  pending:
    "Tu solicitud para {about} sigue en manos de un responsable de viajes, que tiene hasta el {deadline} para responder.",
  inForce: "Tu excepción para {about} está vigente hasta el {until}.",
  tooMany:
    "Esta conversación ya ha pedido todas las excepciones posibles. Una persona puede ayudarte a partir de aquí.",
  granted:
    "{name} ha concedido una excepción para {about}, hasta {amount} en total. Dura hasta el {until}, así que confirma antes.",
  nowShown:
    "Ahora {count, plural, one {se muestra # opción, marcada como permitida} other {se muestran # opciones, marcadas como permitidas}} por excepción.",
  noneShown: "Nada de lo que cubre está a la venta para el viaje tal como está ahora.",
  declined: "{name} ha rechazado tu solicitud de excepción para {about}.",
  revoked: "{name} ha retirado la excepción para {about}.",
  note: "Su nota: «{note}»",
  lapsed:
    "Nadie respondió a tiempo a tu solicitud de excepción para {about}, así que ha caducado. No es una aprobación: la política sigue vigente.",
  expired: "Tu excepción para {about} ha vencido.",
  withdrawn: "He retirado tu solicitud de excepción.",
  notAsked: "De acuerdo, no hay ninguna solicitud pendiente.",
  tapAsk: "Pedir una excepción",
  tapAskFor: "Pedir una excepción para {about}",
  tapAskAgain: "Pedirla de nuevo",
  tapTake: "Elegir {name}",
  tapWithdraw: "Retirar la solicitud",
  tapNeverMind: "Déjalo",
  reasonClient: "Lo exige el cliente o el evento",
  reasonSchedule: "Nada más encaja en mi agenda",
  reasonHealth: "Necesidad médica o de accesibilidad",
  reasonManager: "Mi responsable está de acuerdo",
  echoAsk: "Quiero pedir una excepción.",
  echoReason: "Pide una excepción, por favor: {reason}",
  echoWithdraw: "Olvida la excepción.",
};
