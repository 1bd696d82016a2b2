import type { Catalog } from "../../statement";

export const policy: Catalog["policy"] = {
  summary:
    "La política de viajes {policy, select, corporate {de trabajo} other {personales}} dice: {rules}.",
  noCaps: "sin topes ni límites de cabina o aerolínea",
  cabins: "solo {cabins}",
  fareFamilies: "solo tarifas que consten como {families}",
  maxPerSegment: "hasta {cap} por vuelo y viajero",
  preferredCarriers: "{carriers}, siempre que alguna cumpla las demás reglas",
  carsAllowed: "solo coches de tipo {classes}",
  carsBarred: "ningún coche de tipo {classes}",
  maxNightly: "hoteles de hasta {cap} por noche, con impuestos y cargos",
  longCabins: "{cabins} en vuelos de {hours, number} horas o más",
  longCap: "hasta {cap} por vuelo en vuelos de {hours, number} horas o más",
  cityCap: "hoteles en {city} de hasta {cap} por noche",
  blockedCarriers: "ningún vuelo con {carriers}",
  advanceDays:
    "vuelos reservados con al menos {days, plural, one {# día} other {# días}} de antelación",
  tripBudget: "hasta {cap} por el viaje completo",
  noPersonalTrips: "sin viajes personales",
  personalBarred:
    "Tu organización no permite viajes personales aquí, así que se aplica la política de trabajo.",
  changed: "La política de viajes acaba de cambiar.",
  takenDown:
    "Retiré {count, plural, one {# opción} other {# opciones}} que la política de viajes ya no permite: {reasons}.",
  choiceLost: "Tu elección, {name}, ya no cumple la política de viajes: {reason}.",
  quoteStands: "Tu presupuesto no se ve afectado.",
  quoteStopped: "He retirado tu presupuesto. No se reservó ni se cobró nada.",
  overBudget:
    "En conjunto son {total}, {excess} por encima del límite de {budget} por viaje que fija la política, así que no puedo cotizarlo.",
  budgetUnknown:
    "Parte del viaje tiene precio en otra moneda, así que no puedo compararlo con el límite de {budget} de la política.",
  countsBooked: "Eso incluye {amount} ya reservados para esos días.",
  helpBudget: "Puedes elegir algo más barato, quitar una parte o pedir una excepción.",
  helpCabin: "Puedo buscar en {allowed}, o puedes pedir una excepción.",
  helpCarrier: "Puedo mostrar otras aerolíneas, o puedes pedir una excepción.",
  helpCap: "Otras fechas podrían costar menos, o puedes pedir una excepción.",
  helpAdvance: "Puedes salir a partir del {day}, o pedir una excepción.",
  helpOther: "Puedes cambiar la solicitud o pedir una excepción.",
  orPersonal: "Si no es por trabajo, cámbialo a viaje personal.",
  tapCheapest: "Elegir lo más barato: {total}",
  tapShowAllowed: "Mostrar lo permitido ahora",
};

export const withheld: Catalog["withheld"] = {
  cabin: "cabina no permitida (solo {cabins})",
  unknown_cabin: "cabina desconocida",
  fare_family: "tipo de tarifa no permitido",
  unknown_fare_family: "tipo de tarifa desconocido",
  fare_cap: "por encima del tope de {fareCap} por tramo",
  nightly_cap: "por encima del tope de {nightlyCap} por noche",
  car_class: "categoría de coche no permitida",
  unknown_car_class: "categoría de coche desconocida",
  unknown_fees: "cargos obligatorios de importe desconocido",
  unknown_exchange_rate: "precio en una moneda sin tipo de cambio",
  preferred_carrier: "no es una aerolínea preferente",
  blocked_carrier: "aerolínea bloqueada por la política",
  advance_purchase: "faltan menos de {days, plural, one {# día} other {# días}} para la salida",
  trip_budget: "por encima del límite para un viaje completo",
  cabinForLength: "cabina no permitida en un vuelo de esta duración",
  fareCapForLength: "por encima del tope para un vuelo de esta duración",
  cityCap: "por encima del tope por noche de la zona",
};
