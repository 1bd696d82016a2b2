import type { Catalog } from "../../statement";

export const about: Catalog["about"] = {
  identity:
    "Soy {name}, un asistente de viajes con inteligencia artificial, no una persona. Pide hablar con una persona cuando quieras y la avisaré.",
  card: "{mode, select, sandbox {Esto es un entorno de prueba, solo con tarjetas de prueba: no se mueve dinero real.} other {La tarjeta se introduce en el formulario de Stripe, en la revisión, y su número nunca se guarda aquí.}} No escribas ningún número de tarjeta en el chat.",
  waysToPay: "Se paga con tarjeta, en la revisión. No puedo aceptar ninguna otra forma de pago.",
  data: "Aquí se guardan tu perfil, tus conversaciones y tus viajes, y los proveedores reciben los datos de los viajeros al reservar. Puedes descargar o borrar tus datos en la página de tu cuenta. Desde el chat no borro nada.",
  protection:
    "Según la legislación de la UE, dos tipos de servicio comprados juntos para un viaje personal son un viaje combinado, y {name} es su organizador. Cuando es el caso, la revisión lo indica antes de que confirmes.",
  noProtector:
    "No me consta ninguna garantía frente a la insolvencia que pueda nombrar. Si necesitas saber más, pide hablar con una persona.",
  dataLink: "Tus datos",
};
