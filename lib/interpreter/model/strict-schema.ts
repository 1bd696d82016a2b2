import type { JSONSchema7 } from "ai";
import { z } from "zod";

type Loose = z.core.JSONSchema._JSONSchema;

/**
 * Strict mode takes a subset of JSON Schema: no `oneOf`, no open object and no optional property,
 * so what is optional becomes nullable. Bounds and formats, which compatible servers differ on,
 * are left to the zod schema that parses the reply.
 */
export function strictSchemaOf(schema: z.ZodType): JSONSchema7 {
  return strict(z.toJSONSchema(schema));
}

/** Undoes that for a reply: null was the model's only way to leave a property out. */
export function parseStrict<T>(schema: z.ZodType<T>, json: string): T | undefined {
  try {
    return schema.safeParse(JSON.parse(json, (_, value) => value ?? undefined)).data;
  } catch {
    return undefined;
  }
}

function strict(loose: Loose | Loose[] | undefined): JSONSchema7 {
  if (typeof loose !== "object" || Array.isArray(loose)) throw new Error("No strict form exists");
  const { type, properties = {}, required = [] } = loose;
  const choices = loose.oneOf ?? loose.anyOf;
  if (choices) return { anyOf: choices.map(strict) };
  if (type === "array") return { type, items: strict(loose.items) };
  if (type !== "object") {
    const values = loose.const === undefined ? loose.enum : [loose.const];
    return values ? { type, enum: values } : { type };
  }
  const fields = Object.entries(properties).map(([name, field]) => [
    name,
    required.includes(name) ? strict(field) : nullable(strict(field)),
  ]);
  return {
    type,
    properties: Object.fromEntries(fields),
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

function nullable(schema: JSONSchema7): JSONSchema7 {
  return { anyOf: [...(schema.anyOf ?? [schema]), { type: "null" }] };
}
