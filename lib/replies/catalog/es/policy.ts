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
};
