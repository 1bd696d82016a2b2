import type { Catalog } from "../../statement";

export const ask: Catalog["ask"] = {
  origin: "¿Desde dónde sales?",
  originTo: "¿Desde dónde vuelas a {to}?",
  destination: "¿Adónde quieres volar?",
  route: "¿Desde dónde sales y adónde vas?",
  hotelPlace: "¿Dónde quieres alojarte?",
  flightDates: "¿Cuándo sales y cuándo vuelves? Si es solo ida, basta con una fecha.",
  tripDates: "¿Cuándo sales y cuándo vuelves?",
  departDate: "¿Cuándo sales?",
  legDate: "¿Qué día vuelas de {from} a {to}?",
  returnDate: "¿Cuándo vuelves?",
  stayDates: "¿Cuáles son tus fechas de entrada y salida?",
  checkIn: "¿Qué día llegas al hotel?",
  nights: "¿Cuántas noches te quedas a partir del {checkIn}?",
  carPlace: "¿Dónde quieres recoger el coche?",
  carDates: "¿Cuándo recoges el coche y cuándo lo devuelves?",
  pickUpDate: "¿Cuándo recoges el coche?",
  dropOffDate: "¿Cuándo devuelves el coche?",
  childAges:
    "{count, plural, one {¿Qué edad tiene el niño o la niña?} other {¿Qué edades tienen los niños?}}",
  lapOrSeat: "¿El bebé viajará en brazos o en su propio asiento?",
  detail: "¿Puedes contarme un poco más sobre el viaje?",
  whichPlace: "¿Te refieres a {choices}?",
  unknownPlace:
    "No conozco ningún lugar llamado «{said}». ¿Qué ciudad o aeropuerto le queda cerca?",
  samePlace: "El origen y el destino serían el mismo lugar.",
  placeIdeas: "Aquí van algunas ideas: {choices}. ¿Cuál te atrae más?",
  weekdayMismatch: "El día de la semana no coincide con la fecha. ¿Quieres decir {choices}?",
  whichDate: "¿Quieres decir {choices}?",
  whichLeg: "¿El {day} es para la ida o para la vuelta?",
  vagueDate: "¿Qué día te viene bien? Toca uno o escribe otro.",
  noSuchDay: "Esa fecha no existe en el calendario.",
  pastDate: "Esa fecha ya pasó: hoy es {today}.",
  reversedDates: "La fecha final es anterior a la inicial.",
  tooFarAhead:
    "Los proveedores solo venden con unos once meses de antelación, y esa fecha queda demasiado lejos.",
  nobody: "Un viaje necesita al menos un viajero. ¿Cuántas personas van?",
  noAdult: "Tiene que viajar al menos un adulto. ¿Cuántos adultos van?",
  tooMany:
    "Puedo reservar hasta {max} asientos a la vez; un grupo mayor necesita un agente de viajes. ¿Reservo para menos personas o te paso con un agente?",
  tooManyLaps:
    "Cada adulto solo puede llevar un bebé en brazos, así que el otro necesita asiento. ¿Le reservo uno?",
  tooManyRooms:
    "En cada habitación tiene que haber un adulto. ¿Cuántas habitaciones y cuántos adultos son?",
  whichHotel: "Hay más de un hotel con ese nombre: {choices}. ¿En qué ciudad está el tuyo?",
  whichOption: "¿A cuál te refieres? Dime su número o toca su tarjeta.",
};
