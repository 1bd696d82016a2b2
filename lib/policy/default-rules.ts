import { documentSchemaIn } from "./document/schema";
import corporate from "./files/corporate.json";
import type { Rulebook } from "./schema/rulebook";

/** In force until an organization saves rules of its own. */
export const DEFAULT_RULES: Rulebook = documentSchemaIn(corporate.currency).parse(corporate);
