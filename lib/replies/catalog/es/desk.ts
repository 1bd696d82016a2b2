import type { Catalog } from "../../statement";

export const desk: Catalog["desk"] = {
  words: "{text}",
  sorry: "Siento que esto haya sido frustrante.",
  largeGroup:
    "Puedo reservar para un máximo de {max} personas a la vez, así que un grupo de este tamaño necesita un agente de viajes.",
  opened: "Abrí el caso {reference} para un agente de viajes, que verá toda esta conversación.",
  alreadyOpen: "Tu caso {reference} sigue abierto.",
  someoneThere: "Hay un agente conectado ahora.",
  nobodyThere:
    "Ahora mismo no hay ningún agente conectado y no sé cuándo lo habrá. Su respuesta aparecerá aquí.",
  place:
    "{ahead, plural, =0 {No hay nadie antes que tú en la fila.} one {Hay # viajero antes que tú.} other {Hay # viajeros antes que tú.}}",
  agentHasIt: "Lo lleva {name}, que está en línea ahora.",
  agentAway: "{name} no está en línea en este momento, pero verá lo que escribas.",
  meanwhile: "Mientras tanto puedes seguir conmigo.",
  withdrawn:
    "De acuerdo, sigues conmigo, el asistente de IA. Pide hablar con una persona cuando quieras.",
  stalled: "Parece que no consigo ayudarte a avanzar. ¿Quieres que te atienda una persona?",
  visa: "No sé qué requisitos de visa o de entrada se aplican a tu caso, y no voy a suponerlo. Un agente de viajes puede comprobarlo antes de que reserves.",
  joined:
    "{name}, una persona de nuestra agencia, se ha unido y puede ver toda esta conversación. Lo que escribas ahora le llega a {name}. Los botones siguen funcionando, y solo tú puedes pulsar Confirmar.",
  left: "{name} salió del chat y vuelves a estar conmigo, el asistente de IA.",
  stillOpen: "El caso {reference} sigue abierto con {name}.",
  requeued: "{name} devolvió tu caso a la fila para que lo atienda otro agente.",
  resolved: "{name} cerró el caso {reference}.",
  proposed:
    "{count, plural, one {Elegí esta opción para ti} other {Elegí estas opciones para ti}}: {options}.",
  option: "{name} ({price})",
  repaired: "{name} ha revisado tu reserva.",
  nothingLive: "Ya no queda nada reservado de este viaje.",
  stands: "El resto de tu viaje sigue reservado.",
  cancelledByHand:
    "El agente informa de que {name} se canceló directamente con su proveedor, con la referencia {evidence}.",
  neverBooked: "El agente informa de que el proveedor no tiene ninguna reserva de {name}.",
  writtenOff:
    "No fue posible anular {name}. La agencia asume su costo y no debes nada, así que por favor no uses esa reserva.",
  stillWithAgent: "Tu caso sigue abierto hasta que se resuelva lo demás.",
  mailSubject: "{name} te ha escrito sobre tu viaje",
  mailText:
    "{name}, agente de viajes, te ha respondido en el caso {reference}. Léelo y contesta aquí: {link}",
  searchAgain: "Buscar de nuevo",
  echoEnd: "Sigo con el asistente.",
};
