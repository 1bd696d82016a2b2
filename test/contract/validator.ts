import Ajv from "ajv";
import { loadOperations, resolve } from "./specs";

export type Exchange = {
  method: string;
  url: string;
  headers: Record<string, string>;
  body: string;
  status: number;
  reply: string;
};

// The specs use `example`, `x-` keys, OpenAPI formats and patterns that are not Unicode-safe.
const LENIENT = {
  strict: false,
  validateSchema: false,
  validateFormats: false,
  unicodeRegExp: false,
};

/** Amadeus Enterprise calls that answer with a flight order, checked as if it had been read. */
const ORDER_READ = "/amadeus/v1/booking/flight-orders/{flight-orderId}";

/** Gives each way in which an exchange departs from the specs, as "POST /path side /field what". */
export function createValidator() {
  const operations = loadOperations();
  const ajv = new Ajv({ ...LENIENT, allErrors: true });
  const coercing = new Ajv({ ...LENIENT, coerceTypes: true });
  const compiled = new Map();

  function faultsIn(spec, schema, value): string[] {
    if (!compiled.has(schema)) {
      const { definitions, components } = spec;
      const root = { allOf: [schema], definitions, components: { schemas: components?.schemas } };
      compiled.set(schema, ajv.compile(asJsonSchema(root)));
    }
    const validate = compiled.get(schema);
    validate(value);
    const errors = (validate.errors ?? []).map((error) => `${error.instancePath} ${error.message}`);
    return [...errors, ...unknownNames(spec, [schema], value, "")];
  }

  function parameterFaults({ spec, parameters }, url: URL, headers): string[] {
    const inQuery = parameters.filter((parameter) => parameter.in === "query");
    const unknown = [...url.searchParams.keys()].filter(
      (key) => !inQuery.some(({ name }) => name === key),
    );
    const faults = parameters.flatMap(({ name, in: place, required, schema, ...inline }) => {
      if (place !== "query" && place !== "header") return [];
      const given =
        place === "query"
          ? url.searchParams.getAll(name)
          : [headers[name.toLowerCase()] ?? []].flat();
      if (given.length === 0) return required ? [`?${name} is required`] : [];
      const shape = asJsonSchema(resolve(spec, schema) ?? inline);
      const value = shape.type === "array" ? given.flatMap((one) => one.split(",")) : given[0];
      return coercing.validate(shape, value) ? [] : [`?${name} ${coercing.errors[0].message}`];
    });
    return [...unknown.map((name) => `?${name} is unknown`), ...faults];
  }

  function replyFaults({ spec, path, replies }, status: number, reply: unknown): string[] {
    // Amadeus's hotel specs describe its error body only under the statuses that they list.
    const isAmadeusError = status >= 400 && path.startsWith("/amadeus");
    const anyError = replies.default ?? (isAmadeusError ? replies[500] : undefined);
    const schema = replies[status] ?? (status >= 400 ? anyError : undefined);
    if (status in replies && !schema) return reply === undefined ? [] : [" has a body"];
    return schema ? faultsIn(spec, schema, reply) : [" has no schema"];
  }

  return (exchange: Exchange): string[] => {
    const url = new URL(exchange.url, "http://sandbox.invalid");
    const isOrderAlias = /flight-orders\/(by-reference|.+\/issuance)$/.test(url.pathname);
    const operation = isOrderAlias
      ? operations.find(({ method, path }) => method === "GET" && path === ORDER_READ)
      : operationFor(operations, exchange.method, url.pathname);
    if (!operation) return [`${exchange.method} ${url.pathname} has no schema`];
    const { spec, request, path } = operation;
    const label = `${exchange.method} ${isOrderAlias ? `${path}/${url.pathname.split("/").pop()}` : path}`;
    const [body, reply] = [
      bodyOf(exchange),
      exchange.reply ? JSON.parse(exchange.reply) : undefined,
    ];
    const sent = isOrderAlias
      ? [" has no schema"]
      : parameterFaults(operation, url, exchange.headers);
    if (!isOrderAlias && request) sent.push(...faultsIn(spec, request, body));
    if (!isOrderAlias && !request && body !== undefined) sent.push(" has a body");
    const order = isOrderAlias && Array.isArray(reply?.data) ? { data: reply.data[0] } : reply;
    return [
      ...sent.map((fault) => `${label} request ${fault}`),
      ...replyFaults(operation, exchange.status, order).map(
        (fault) => `${label} ${exchange.status} ${fault}`,
      ),
    ].map((fault) => fault.replace(/\/\d+(?=[/ ])/g, "/*").replace(/ +/g, " "));
  };
}

function operationFor(operations, method: string, pathname: string) {
  const candidates = operations.filter((operation) => operation.method === method);
  const fits = ({ path }) => new RegExp(`^${path.replace(/\{.+?\}/g, "[^/]+")}$`).test(pathname);
  return candidates.find(({ path }) => path === pathname) ?? candidates.find(fits);
}

function bodyOf({ body, headers }: Exchange): unknown {
  if (!body) return undefined;
  const isForm = headers["content-type"]?.includes("form-urlencoded");
  return isForm ? Object.fromEntries(new URLSearchParams(body)) : JSON.parse(body);
}

/** Drops what OpenAPI 3.0 writes differently from JSON Schema, and examples, which may hold ids. */
function asJsonSchema(schema) {
  const isForeign = (key, value) =>
    (/^exclusive(Min|Max)imum$/.test(key) && typeof value === "boolean") ||
    /^(examples?|x-examples)$/.test(key);
  return JSON.parse(
    JSON.stringify(schema, (key, value) => (isForeign(key, value) ? undefined : value)),
  );
}

/** No spec forbids extra properties, so a misspelt optional one would otherwise pass. */
function unknownNames(spec, schemas, value, pointer: string): string[] {
  if (typeof value !== "object" || value === null) return [];
  const branches = schemas.flatMap((schema) => branchesOf(spec, schema));
  if (Array.isArray(value)) {
    const items = branches.flatMap((branch) => branch.items ?? []);
    return value.flatMap((item) => unknownNames(spec, items, item, `${pointer}/*`));
  }
  const isFreeForm = !branches.some((branch) => branch.properties);
  return Object.entries(value).flatMap(([name, child]) => {
    const known = branches.flatMap(
      (branch) => branch.properties?.[name] ?? (branch.additionalProperties || []),
    );
    if (known.length > 0) return unknownNames(spec, known, child, `${pointer}/${name}`);
    return isFreeForm ? [] : [`${pointer}/${name} is unknown`];
  });
}

const knownBranches = new Map();

function branchesOf(spec, schema) {
  if (!knownBranches.has(schema)) {
    const node = resolve(spec, schema);
    const nested = [node.allOf, node.anyOf, node.oneOf].flatMap((list) => list ?? []);
    knownBranches.set(schema, [node, ...nested.flatMap((branch) => branchesOf(spec, branch))]);
  }
  return knownBranches.get(schema);
}
