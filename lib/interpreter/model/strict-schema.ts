import type { JSONSchema7 } from "ai";
import { z } from "zod";

// Strict mode takes a subset of JSON Schema: no `oneOf`, no open object and no optional property.
// So an optional property becomes nullable. Where null already means "clear this", as in a part's
// wishes, the object becomes a list of one-field objects, which also spares the model many nulls.
// Bounds and formats, which compatible servers differ on, are left to zod.

export type Shape = z.core.JSONSchema.JSONSchema;

type Loose = z.core.JSONSchema._JSONSchema | z.core.JSONSchema._JSONSchema[] | undefined;

/** What a schema takes, without the `hidden` fields and the alternatives that need one. */
export function shapeOf(schema: z.ZodType, hidden: readonly string[]): Shape {
  const prune = (loose: Loose): Shape => {
    const choices = choicesOf(loose)
      .filter(({ required = [] }) => required.every((name) => !hidden.includes(name)))
      .map((shape): Shape => {
        if (shape.type === "array") return { ...shape, items: prune(shape.items) };
        if (shape.type !== "object") return shape;
        const fields = fieldsOf(shape).filter(([name]) => !hidden.includes(name));
        return { ...shape, properties: mapFields(fields, prune) };
      });
    const [only, other] = choices;
    return only && !other ? only : { anyOf: choices };
  };
  return prune(z.toJSONSchema(schema, { io: "input" }));
}

export function strictSchemaOf(loose: Loose): JSONSchema7 {
  const choices = choicesOf(loose).map((shape): JSONSchema7 => {
    const { type, required = [] } = shape;
    if (type === "array") return { type, items: strictSchemaOf(shape.items) };
    if (type !== "object") return valuesOf(shape) ? { type, enum: valuesOf(shape) } : { type };
    if (isPatch(shape)) {
      const anyOf = fieldsOf(shape).map(([name, it]) => closed({ [name]: strictSchemaOf(it) }));
      return { type: "array", items: { anyOf } };
    }
    return closed(
      mapFields(fieldsOf(shape), (field, name) =>
        strictSchemaOf(required.includes(name) ? field : orNull(field)),
      ),
    );
  });
  const [only, other] = choices;
  return only && !other ? only : { anyOf: choices };
}

const LONG_ENUM = 12;

/** Strict mode allows 1,000 enum values in all, so a long list is spelled out once. */
export function withSharedEnums(schema: JSONSchema7): JSONSchema7 {
  const lists: string[] = [];
  const shared: JSONSchema7 = JSON.parse(JSON.stringify(schema), (_, node: JSONSchema7 | null) => {
    if (!node?.enum || node.enum.length < LONG_ENUM) return node;
    const list = JSON.stringify(node);
    if (!lists.includes(list)) lists.push(list);
    return { $ref: `#/$defs/list${lists.indexOf(list)}` };
  });
  const $defs = Object.fromEntries(lists.map((list, at) => [`list${at}`, JSON.parse(list)]));
  return { ...shared, $defs };
}

/** Turns a reply in the strict form back into what the schema takes. Unknown fields are dropped. */
export function fromStrict(value: unknown, loose: Loose): unknown {
  const choices = choicesOf(loose);
  if (Array.isArray(value)) {
    const patch = choices.find(isPatch);
    if (patch) return fieldsFrom(Object.assign({}, ...value), patch, () => true);
    const list = choices.find(({ type }) => type === "array");
    return list ? value.map((item) => fromStrict(item, list.items)) : value;
  }
  if (!isRecord(value)) return value;
  const shape = choices.find((it) => it.type === "object" && fits(value, it));
  // An empty list is no value of any other type, so zod refuses what fits no alternative.
  return shape ? fieldsFrom(value, shape, (name) => !!shape.required?.includes(name)) : [];
}

/** A shape in a few words, for the prompt. `names` stand for shapes that are spelled out once. */
export function notationOf(loose: Loose, names: Record<string, string> = {}): string {
  const field = ([name, shape]: [string, Loose], isRequired: boolean): string =>
    `${name}${isRequired ? "" : "?"}: ${names[name] ?? notationOf(shape, names)}`;
  const each = choicesOf(loose)
    .filter(({ type }) => type !== "null")
    .map((shape) => {
      if (shape.type === "array") return `[${notationOf(shape.items, names)}]`;
      if (shape.type !== "object") return valuesOf(shape)?.join("|") ?? shape.format ?? shape.type;
      if (isPatch(shape)) return `[${fieldsOf(shape).map((it) => `{${field(it, true)}}`)}]`;
      const fields = fieldsOf(shape).map((it) => field(it, !!shape.required?.includes(it[0])));
      return `{${fields.join(", ")}}`;
    });
  return each.join(" | ");
}

/** Every string that the shape itself spells out. */
export function literalsOf(loose: Loose): string[] {
  return choicesOf(loose).flatMap((shape) => [
    ...(valuesOf(shape)?.map(String) ?? []),
    ...(shape.items ? literalsOf(shape.items) : []),
    ...fieldsOf(shape).flatMap(([, field]) => literalsOf(field)),
  ]);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function choicesOf(loose: Loose): Shape[] {
  if (typeof loose !== "object" || Array.isArray(loose)) throw new Error("No strict form exists");
  if (Array.isArray(loose.type)) return loose.type.map((type) => ({ ...loose, type }));
  return (loose.oneOf ?? loose.anyOf)?.flatMap(choicesOf) ?? [loose];
}

/** The discriminator comes first: OpenAI refuses alternatives that begin alike. */
function fieldsOf({ properties = {} }: Shape): [string, Loose][] {
  return Object.entries(properties).sort(([a], [b]) => Number(b === "type") - Number(a === "type"));
}

function mapFields<T>(
  fields: [string, Loose][],
  map: (field: Loose, name: string) => T,
): Record<string, T> {
  return Object.fromEntries(fields.map(([name, field]) => [name, map(field, name)]));
}

function valuesOf(shape: Shape): Shape["enum"] {
  return shape.const === undefined ? shape.enum : [shape.const];
}

function isNullable(loose: Loose): boolean {
  return choicesOf(loose).some(({ type }) => type === "null");
}

function orNull(loose: Loose): Loose {
  return isNullable(loose) ? loose : { anyOf: [...choicesOf(loose), { type: "null" }] };
}

function isPatch(shape: Shape): boolean {
  return !shape.required?.length && fieldsOf(shape).some(([, field]) => isNullable(field));
}

function closed(properties: Record<string, JSONSchema7>): JSONSchema7 {
  const required = Object.keys(properties);
  return { type: "object", properties, required, additionalProperties: false };
}

/** Whether a value has what one alternative requires, its discriminator included. */
function fits(value: Record<string, unknown>, shape: Shape): boolean {
  return fieldsOf(shape).every(([name, field]) => {
    if (!shape.required?.includes(name)) return true;
    const isAllowed = (it: Shape): boolean => valuesOf(it)?.some((v) => v === value[name]) ?? true;
    return name in value && choicesOf(field).some(isAllowed);
  });
}

function fieldsFrom(
  value: Record<string, unknown>,
  shape: Shape,
  keepsNull: (name: string) => boolean,
): Record<string, unknown> {
  const given = fieldsOf(shape).filter(
    ([name]) => name in value && (value[name] !== null || keepsNull(name)),
  );
  return mapFields(given, (field, name) => fromStrict(value[name], field));
}
