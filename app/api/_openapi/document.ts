import { STATUS_CODES } from "node:http";
import { z } from "zod";
import manifest from "@/package.json";
import { JsonSchemas } from "./json-schemas";
import { NAMED, problemSchema } from "./named-schemas";
import type { Access, Operation } from "./operation";
import { SECTIONS } from "./sections";

const WHO: Record<Access, string> = {
  anyone: "Needs no cookie.",
  guest: "For the visitor whom it belongs to, guest or signed in.",
  account: "Needs a signed-in account.",
  agent: "Needs the agent or admin role.",
  admin: "Needs the admin role.",
};

/** The OpenAPI 3.1 description of /api/v1, from the schemas with which its routes parse. */
export function openApiDocument(title: string): object {
  const schemas = new JsonSchemas(NAMED);
  const paths: Record<string, Record<string, object>> = {};
  for (const { name, operations } of SECTIONS) {
    for (const [route, operation] of Object.entries(operations)) {
      const [method = "", path = ""] = route.split(" ");
      const described = { tags: [name], ...describe(method, path, operation, schemas) };
      paths[path] = { ...paths[path], [method.toLowerCase()]: described };
    }
  }
  return {
    openapi: "3.1.0",
    info: {
      title: `${title} API`,
      version: manifest.version,
      description:
        "Fields, values and routes may be added; none is renamed or removed. A bad request gets RFC 9457 problem details and changes nothing. A decline or a supplier's refusal is an ordinary view.",
    },
    servers: [{ url: "/api/v1" }],
    tags: SECTIONS.map(({ name, description }) => ({ name, description })),
    paths,
    components: {
      schemas: schemas.components,
      securitySchemes: {
        cookies: {
          type: "apiKey",
          in: "header",
          name: "Cookie",
          description:
            "Send back the cookies that answers set: on starting a conversation, on signing in, and on entering a sandbox world as staff. A client that has entered several worlds names one with `?world=` on a staff route.",
        },
      },
    },
  };
}

function describe(
  method: string,
  path: string,
  operation: Operation,
  schemas: JsonSchemas,
): object {
  const { id, summary, description, access, status = 200, answer, media = {} } = operation;
  const parametersIn = (place: string, fields: z.ZodObject | undefined): object[] =>
    Object.entries(fields?.shape ?? {}).map(([name, field]) => {
      const { description, ...schema } = schemas.of(field, "input");
      const required = !z.safeParse(field, undefined).success;
      return { name, in: place, required, description, schema };
    });
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, z.string()]);
  const content = Object.entries({ ...(answer && { "application/json": answer }), ...media }).map(
    ([type, holds]) => {
      const schema = typeof holds === "string" ? z.string().describe(holds) : holds;
      return [type, { schema: schemas.of(schema, "output") }];
    },
  );
  const problem = { "application/problem+json": { schema: schemas.of(problemSchema, "output") } };
  const refusals = refusalsOf(method, path, operation).map(([refusal, codes]) => [
    refusal,
    { description: codes.map((code) => `\`${code}\``).join(", "), content: problem },
  ]);
  return {
    operationId: id,
    summary,
    description: [description, WHO[access]].filter(Boolean).join(" "),
    security: access === "anyone" ? [] : [{ cookies: [] }],
    parameters: [
      ...parametersIn("path", z.object(Object.fromEntries(inPath))),
      ...parametersIn("query", operation.query),
      ...parametersIn("header", operation.headers),
    ],
    requestBody: requestBodyOf(operation, schemas),
    responses: {
      [status]: { description: STATUS_CODES[status], content: Object.fromEntries(content) },
      ...Object.fromEntries(refusals),
      default: {
        description: "`too_many_requests` (429), or a failure on our side",
        content: problem,
      },
    },
  };
}

function requestBodyOf({ body, file }: Operation, schemas: JsonSchemas): object | undefined {
  if (file) {
    const [type, description] = file;
    return { required: true, content: { [type]: { schema: { type: "string", description } } } };
  }
  if (!body) return undefined;
  const content = { "application/json": { schema: schemas.of(body, "input") } };
  return { required: !body.safeParse({}).success, content };
}

function refusalsOf(method: string, path: string, operation: Operation): [string, string[]][] {
  const { access, body, query, headers, refusals = {} } = operation;
  const isStaff = access === "agent" || access === "admin";
  const isSandbox = /^\/(sandbox|lab)\//.test(path);
  const shared: Record<number, (string | false | undefined)[]> = {
    400: [body && "invalid_json", (body ?? query ?? headers) && "invalid_request"],
    401: [(isStaff || access === "account") && "signed_out"],
    403: [
      isStaff && "forbidden",
      isSandbox && "passcode_needed",
      method !== "GET" && "other_origin",
    ],
    404: [(path.includes("{") || isSandbox) && "not_found"],
    413: [(body ?? operation.file) && "body_too_large"],
  };
  return Object.keys({ ...shared, ...refusals })
    .map((status): [string, string[]] => {
      const codes = [...(shared[Number(status)] ?? []), ...(refusals[Number(status)] ?? [])];
      return [status, [...new Set(codes.filter((code) => typeof code === "string"))]];
    })
    .filter(([, codes]) => codes.length > 0);
}
