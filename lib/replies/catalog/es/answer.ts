import type { Catalog } from "../../statement";

export const answer: Catalog["answer"] = {
  about: "{name}: {facts}.",
  numbered: "{name} (n.º {position})",
  noOptions: "Todavía no hay opciones a la vista.",
  noSuchOption: "No veo esa entre las opciones.",
  notSaid: "el proveedor no lo indica",
  hasAmenity: "entre sus servicios figura: {amenity}",
  breakfastIncluded: "el desayuno está incluido",
  breakfastNotIncluded: "esta tarifa no incluye desayuno",
  bags: "{count, plural, =0 {no incluye equipaje facturado} one {incluye # maleta facturada} other {incluye # maletas facturadas}}",
  stops:
    "{count, plural, =0 {sin escalas} one {una escala, en {airports}} other {# escalas, en {airports}}}",
  leg: "de {from} ({departs}) a {to} ({arrives}), {stops}",
  duration: "{duration} en total",
  seats: "{seats} plazas",
  gearbox: "{automatic, select, true {automático} other {manual}}",
  stars: "{stars, plural, one {# estrella} other {# estrellas}}",
  distance: "a {km} km ({anchor})",
  price: "{total} con todos los impuestos y cargos",
  priceNightly: "{total} con todos los impuestos y cargos, o {nightly} por noche",
  payNow: "al reservar se cobra {dueNow}",
  payLater: "en destino se paga {dueLater}",
  cancelFree: "cancelación gratuita hasta el {until}",
  cancelRefundable: "reembolsable, menos los cargos que aplique el proveedor",
  cancelPenalty: "reembolsable, menos {penalty}",
  cancelNever: "no reembolsable",
  cheaperBy: "{name} cuesta {amount} menos.",
  samePrice: "Cuestan lo mismo.",
  lowest:
    "Entre las ofertas encontradas que puedo mostrar, {kind, select, flight {la tarifa más baja} hotel {el precio de hotel más bajo} other {el alquiler más barato}} es de {price} en total.",
  lowestCaveat:
    "Solo veo lo que venden nuestros proveedores, así que podría haber algo más barato en otro sitio.",
  lowestMissing: "No hubo respuesta de {suppliers}.",
  fromFile: "Esto es lo que tengo documentado en «{title}» (fuente: {source}; fecha: {date}):",
  quotation: "«{text}»",
  excerpt: "Es parte de un apartado más largo, que una persona puede repasar contigo.",
};
