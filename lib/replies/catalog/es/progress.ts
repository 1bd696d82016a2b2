import type { Catalog } from "../../statement";

export const progress: Catalog["progress"] = {
  searching: "Buscando {kind, select, flight {} hotel {hoteles } other {coches }}en {supplier}…",
  found:
    "{count, plural, one {# tarifa} other {# tarifas}}{cached, select, true {, de una búsqueda reciente} other {}}",
  checkingPolicy: "Comprobando la política…",
  passed:
    "{counted} dentro de la política{dropped, plural, =0 {} one {, # excluido} other {, # excluidos}}",
  verifying: "Verificando {counted}…",
  verified:
    "{count, plural, one {# verificado} other {# verificados}}{dropped, plural, =0 {} one {, # descartado} other {, # descartados}}",
  lookingUp: "Buscando «{name}»…",
  lookedUp: "{count, plural, =0 {no figura} other {figura}}",
  pricing: "Consultando el precio final…",
  priced: "{count, plural, =0 {sin cotización} other {cotizado}}",
  skipped: "límite de búsquedas agotado",
  noAnswer: "no respondió",
};
