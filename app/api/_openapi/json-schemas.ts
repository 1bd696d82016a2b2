import { z } from "zod";

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** A body is described as it may be sent, and an answer as it is once parsed. */
type Direction = "input" | "output";

const LOCAL = '"#/$defs/';
const SHARED = '"#/components/schemas/';

/** Turns zod schemas into JSON Schema, and gathers the named ones for `components`. */
export class JsonSchemas {
  readonly components: Record<string, JsonSchema> = {};
  private readonly names = {
    input: z.registry<{ id: string }>(),
    output: z.registry<{ id: string }>(),
  };

  constructor(named: Record<Direction, Record<string, z.ZodType>>) {
    for (const io of ["input", "output"] as const) {
      for (const [id, schema] of Object.entries(named[io])) this.names[io].add(schema, { id });
    }
  }

  of(schema: z.ZodType, io: Direction): JsonSchema {
    // Wrapped, so that a named schema at the top is referred to like any other.
    const converted = z.toJSONSchema(z.object({ schema }), {
      io,
      metadata: this.names[io],
      unrepresentable: "any",
      override({ zodSchema, jsonSchema }) {
        const description = z.globalRegistry.get(zodSchema)?.description;
        if (description) jsonSchema.description = description;
        // Fields may be added to any answer, so a client must not refuse one that it does not know.
        if (io === "output" && jsonSchema.additionalProperties === false) {
          delete jsonSchema.additionalProperties;
        }
        // The format says it, and zod's patterns for dates run to hundreds of characters.
        if (jsonSchema.format?.startsWith("date")) delete jsonSchema.pattern;
        if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      },
    });
    const { properties, $defs = {} } = JSON.parse(
      JSON.stringify(converted).replaceAll(LOCAL, SHARED),
    );
    for (const [name, { id, ...definition }] of Object.entries<JsonSchema>($defs)) {
      this.components[name] = definition;
    }
    return properties.schema;
  }
}
