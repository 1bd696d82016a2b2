import type { Catalog } from "../../statement";

export const shop: Catalog["shop"] = {
  flights:
    "{count, plural, one {Aquí tienes # vuelo verificado} other {Aquí tienes # vuelos verificados}} {route} para {party}, desde {price} con impuestos y cargos.",
  oneWay: "de {from} a {to} el {date}, solo ida en {cabin},",
  roundTrip: "de {from} a {to} el {date}, con vuelta el {returnDate}, en {cabin},",
  multiCity: "por {places} a partir del {date}, en {cabin},",
  hotels:
    "{count, plural, one {# hotel verificado} other {# hoteles verificados}} {area} {count, plural, one {tiene} other {tienen}} habitaciones del {checkIn} al {checkOut}, desde {price} por noche con todos los impuestos y cargos.",
  cars: "{count, plural, one {Hay # coche verificado} other {Hay # coches verificados}} en {airport} del {pickUp} al {dropOff}, desde {price} con impuestos y cargos.",
  inPlace: "en {place}",
  nearLandmark: "cerca de {landmark}",
  placeIn: "{place}, {area}",
  otherHotels: "Son otros hoteles, no «{name}».",
  namedHotelRooms:
    "{name} tiene {count, plural, one {# tarifa verificada} other {# tarifas verificadas}} del {checkIn} al {checkOut}, desde {price} por noche con todos los impuestos y cargos.",
  namedHotelOverLimit: "Eso supera tu límite de {limit} por noche.",
  namedHotelListed: "Encontré {name} en {place}: figura en el catálogo de un proveedor.",
  hotelNotFound:
    "No encontré «{name}». Ninguno de nuestros proveedores tiene un hotel con ese nombre, así que no voy a ofrecerlo.",
  sandboxHotels:
    "Todos los hoteles del entorno de pruebas son ficticios; no hay ninguno real entre ellos.",
  similarHotels:
    "{names} {count, plural, one {tiene un nombre parecido, pero es otro hotel} other {tienen nombres parecidos, pero son otros hoteles}}.",
  willOfferOthers: "Puedo mostrarte hoteles verificados en su lugar.",
  lookupFailed:
    "No pude comprobar «{name}» porque el directorio de hoteles no respondió. Eso no significa que no exista.",
  namedHotelFull:
    "{name} existe, pero está completo: no hay habitaciones a la venta del {checkIn} al {checkOut}.",
  namedHotelOutOfPolicy:
    "{name} existe y tiene habitaciones, pero quedan fuera de la política: {reason}.",
  namedHotelUnverified:
    "{name} existe, pero su proveedor no respondió cuando consulté sus habitaciones.",
  supplierFailed:
    "No hubo respuesta de {suppliers} para {products}, así que esto es solo lo que ofrecieron los demás.",
  suppliersFailed:
    "No hubo respuesta de {suppliers}, así que no pude buscar {products}. Eso no significa que no haya.",
  searchLimit:
    "Alcanzaste el límite de búsquedas por hora, así que no pude terminar de buscar {products}. Vuelve a intentarlo en {minutes, plural, one {un minuto} other {# minutos}} o pide hablar con una persona.",
  searchBudgetSpent:
    "Esta conversación agotó sus búsquedas en proveedores, así que no pude terminar de buscar {products}. Empieza una conversación nueva o pide hablar con una persona.",
  unverified:
    "Encontré {products}, pero no pude verificar ninguno con el proveedor, así que no los muestro.",
  noneOnSale:
    "Los proveedores no tienen {products} disponibles para esa búsqueda. Puedes probar otra fecha o una ciudad cercana.",
  allRuledOut:
    "No hay más {products} en esta búsqueda. Puedes probar otra fecha o una ciudad cercana.",
  emptiedByPolicy:
    "La política de viajes excluye todas las tarifas {kind, select, flight {aéreas } other {}}que coinciden: {reason}.",
  emptiedByCabin:
    "No puedo mostrar tarifas de {cabin}: la política de viajes solo permite {allowed}, así que {count, plural, one {se excluyó #} other {se excluyeron #}}.",
  emptiedByWish:
    "Ninguno de los {products} que puedo mostrar cumple «{wish}». Sin esa condición, el más barato cuesta {lowest}{kind, select, hotel { por noche} other {}}.",
  overBudgetAtBest:
    "Lo más barato de cada cosa suma {total}, que supera en {excess} tu presupuesto de {budget}.",
  searchedAgain:
    "Ese vuelo aterriza el {landsOn}, así que volví a buscar {products} a partir de ese día.",
  landsOnOtherDay:
    "Ten en cuenta que este vuelo aterriza el {landsOn} y {kind, select, hotel {tu entrada al hotel} other {la recogida del coche}} es el {day}.",
  carAfterTakeOff:
    "El coche se devuelve a las {dropOff}, pero tu vuelo sale a las {leaves}, así que devuélvelo antes de facturar.",
  carHours:
    "Ahora el coche se recoge a las {pickUp} del primer día y se devuelve a las {dropOff} del último.",
  carLongAfterLanding: "Aterrizas a las {lands} y el coche no está reservado hasta las {pickUp}.",
  carBeforeLanding:
    "La reserva del coche empieza antes de tu llegada (recogida: {pickUp}; aterrizaje: {lands}), así que da tu número de vuelo a la empresa de alquiler.",
  choiceCarried:
    "Tu elección sigue siendo {name}, ahora por {price} tras este cambio (antes, {was}).",
  choiceDropped:
    "Tu elección anterior, {name}, no está entre estas opciones; vuelve a elegir, por favor.",
  noNightToStay:
    "Con esas fechas no pasas ninguna noche en el destino, así que no busqué hoteles. Dime qué noches necesitas.",
  noMore: "Eso es todo lo que puedo mostrar para esta búsqueda.",
  ruledOut: "No volveré a mostrar {names}.",
  improved:
    "La opción {preference, select, cheaper {más barata} earlier {más temprana} later {más tardía} faster {más rápida} closer {más cercana} other {de más categoría}} que puedo mostrar es {name}, por {price}",
  improvedSaving: "{found}, es decir, {saving} menos.",
  improvedOnly: "{found}.",
  alreadyBest:
    "{name} ya es la oferta {preference, select, cheaper {más barata} earlier {más temprana} later {más tardía} faster {más rápida} closer {más cercana} other {de más categoría}} de las encontradas.",
  lowestMoved: "El total más bajo supone {difference} que antes.",
  relax: "Puedes probar a quitar un filtro o mover las fechas.",
  tradeOff: "A cambio: {differences}.",
  longerBy: "dura {duration} más",
  moreStops: "{count, plural, one {una escala más} other {# escalas más}}",
  fewerStars: "{stars, plural, one {# estrella} other {# estrellas}} en vez de {was}",
  fartherBy: "{km} km más lejos",
  noLongerFree: "sin cancelación gratuita",
  costsMore: "{amount} más",
  similarRoom: "Esa tarifa se agotó; una habitación similar en {name} cuesta {difference}.",
  similarCar: "Esa tarifa se agotó; un coche similar cuesta {difference}.",
  similarFare: "Esa tarifa se agotó; otra tarifa en los mismos vuelos cuesta {difference}.",
  more: "{amount} más",
  less: "{amount} menos",
  samePrice: "lo mismo",
  alternatives:
    "Abajo tienes {count, plural, one {una alternativa verificada} other {# alternativas verificadas}}, desde {price}. No se compra nada hasta que revises una y pulses Confirmar.",
};
