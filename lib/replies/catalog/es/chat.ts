import type { Catalog } from "../../statement";

export const chat: Catalog["chat"] = {
  greeting: "¡Hola!",
  thanks: "De nada.",
  help: "Busco vuelos, hoteles y coches, compruebo cada uno con la política de viajes y con su proveedor, y los reservo cuando pulsas Confirmar. Dime adónde y cuándo con tus palabras, y luego afina con frases como «más barato», «sin escalas» o «una noche más».",
  offTopic: "Eso queda fuera de lo que hago: busco y reservo vuelos, hoteles y coches.",
  unclear: "No te he entendido.",
  okay: "De acuerdo.",
  startedOver: "Empezamos de nuevo. ¿Adónde quieres ir?",
  tellMeATrip: "Dime adónde quieres ir y cuándo.",
  whatToChange: "Dime qué quieres cambiar.",
  choose: "Elige {things} para continuar.",
  whoTravels: "¿Quién viaja? Necesito cada nombre tal como figura en su documento de identidad.",
};
