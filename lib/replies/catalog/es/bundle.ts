import type { Catalog } from "../../statement";

export const bundle: Catalog["bundle"] = {
  best_value: "el paquete de mejor valor",
  cheapest: "el paquete más barato",
  most_convenient: "el paquete más cómodo",
  offered:
    "También he preparado {count, plural, one {un paquete por} other {# paquetes, desde}} {total} todo el viaje.",
  chose: "Has elegido {name}: {parts}, por {total} en total.",
  is: "{parts} forman {name}, por {total} en total.",
  saves: "Son {saving} menos que por separado.",
  sameForLess: "Con {name}, lo mismo cuesta {saving} menos.",
  left: "Ya no es el paquete, así que cada parte tiene su propio precio.",
  savingIncluded: "Ya está descontado el ahorro de {saving} del paquete.",
  savingShrank: "Ya no puedo mantener entero el ahorro de {was} que mostré para el paquete.",
  none: "No tengo ningún paquete para este viaje tal como está, pero puedes elegir cada parte.",
  needsBoth: "Un paquete necesita vuelo y hotel. Pídeme el que falta y te preparo algunos.",
  organiserInBrief:
    "Comprados juntos, son un viaje combinado según la normativa de la UE, y {agency} es su organizador: tus derechos figuran en el resumen.",
  organiser:
    "Esta combinación de servicios de viaje es un viaje combinado en el sentido de la Directiva (UE) 2015/2302, por lo que tienes todos los derechos que la UE reconoce a los viajes combinados. {agency} es su organizador y es plenamente responsable de su correcta ejecución en conjunto.",
  protectedBy:
    "En caso de insolvencia de {agency}, tus pagos y tu regreso están protegidos por: {protector}",
  protectionOwed:
    "La ley obliga a {agency} a proteger tus pagos y tu regreso frente a su insolvencia. Antes de confirmar, pregunta a un agente quién presta esa garantía.",
  echo: "Me quedo con {name}.",
};
