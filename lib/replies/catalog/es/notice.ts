import type { Catalog } from "../../statement";

export const notice: Catalog["notice"] = {
  disclosure:
    "Soy {name}, un asistente de viajes con inteligencia artificial (IA). Cada opción que muestro está comprobada con su proveedor, y no se compra nada hasta que pulses Confirmar.",
  cardRemoved:
    "Quité de tu mensaje lo que parecía un número de tarjeta y no guardé ninguna copia. No lo escribas nunca aquí: el pago se hace al revisar el viaje.",
  unknownLandmark: "No sé dónde está «{said}», así que las distancias son desde el centro.",
  notUnderstood: "No entendí «{said}», así que no lo he aplicado.",
  cannotArrange: "No puedo gestionar «{said}», así que no forma parte de este viaje.",
  nameGiven:
    "Los nombres van en el formulario de viajeros, que se abre cuando hayas elegido. Un nombre por sí solo no añade a nadie, así que dime si cambia el número de viajeros.",
  remark: "He dejado el viaje como está. Si eso debería cambiarlo, dime cómo.",
  rideAllowed: "He contado una hora para ir del aeropuerto al centro.",
  otherWeek: "Si te referías a la otra semana, cámbiala abajo con un toque.",
  noExchangeRate:
    "Aquí los precios están en {currency} y no tengo tipo de cambio, así que no pude aplicar tu límite de {limit}.",
  limitConverted:
    "Tomé tu límite de {limit} como {converted}, según nuestra tabla de tipos de cambio.",
  nearestAirport:
    "{place} no tiene aeropuerto, así que los vuelos usan {airport} ({code}), a {km} km.",
  gateway: "En {area} empezaré por {place}; dime otra ciudad si lo prefieres.",
  assumedAges:
    "Calculé el precio suponiendo que {count, plural, one {el niño tiene} other {los niños tienen}} {age} años. Dime {count, plural, one {su edad real} other {sus edades reales}} y lo vuelvo a comprobar.",
  changed: "Actualizado: {changes}.",
  change: "{label} → {value}",
  changeRemoved: "se quitó «{label}»",
  policyNow: "Ahora es un viaje {policy, select, corporate {de trabajo} other {personal}}.",
  policyAlready: "Ya es un viaje {policy, select, corporate {de trabajo} other {personal}}.",
  nothingOnFile:
    "No tengo nada documentado sobre eso, y no voy a suponerlo. Una persona puede averiguarlo.",
  internalError: "Algo falló de nuestro lado y no pude terminar. Vuelve a enviarlo, por favor.",
};
