import Ajv from "ajv/dist/2020";
import { expect } from "vitest";
import { SECTIONS } from "@/app/api/_openapi/sections";
import { PatientVisitor } from "../support/patient-visitor";

export const OPERATIONS = Object.assign({}, ...SECTIONS.map(({ operations }) => operations));

/** Each validator runs a few times, and the view is too large to spell out in every one. */
const QUICK_TO_COMPILE = { inlineRefs: false, code: { optimize: false } };

/** Holds real calls against the served description, and notes which routes have succeeded. */
export function holdTo(document) {
  const ajv = new Ajv({
    strict: false,
    validateFormats: false,
    allErrors: true,
    ...QUICK_TO_COMPILE,
  });
  ajv.addSchema(document, "api");
  const succeeded = new Set<string>();
  // As in OpenAPI, a literal segment wins over a parameter.
  const paths = Object.keys(document.paths).toSorted((a, b) => +a.includes("{") - +b.includes("{"));

  function validatorAt(...pointer: string[]) {
    const escaped = pointer.map((key) => encodeURIComponent(key.replaceAll("/", "~1")));
    return ajv.getSchema(`api#/paths/${escaped.join("/")}/schema`);
  }

  function flawsAt(pointer: string[], value: unknown) {
    const validate = validatorAt(...pointer);
    if (!validate) return [`${pointer.join(" ")} is not described`];
    return validate(value) ? [] : [`${pointer.join(" ")}: ${ajv.errorsText(validate.errors)}`];
  }

  async function check(method: string, url: string, body: unknown, response: Response) {
    const [called] = url.replace("/api/v1", "").split("?");
    const path = paths.find((it) => RegExp(`^${it.replace(/\{\w+\}/g, "[^/]+")}$`).test(called));
    const [route, at] = [`${method} ${path}`, [path, method.toLowerCase()]];
    const status = String(response.status);
    const [type] = response.headers.get("content-type").split(";");
    const answerAt = [...at, "responses", status, "content", type];
    const isJson = /[/+]json$/.test(type);
    const answer = isJson ? await response.json() : await response.text();

    if (type.endsWith("ndjson")) expect(validatorAt(...answerAt), route).toBeDefined();
    else expect(flawsAt(answerAt, answer)).toEqual([]);
    if (!response.ok) {
      const { description } = document.paths[path][method.toLowerCase()].responses[status];
      return expect(description, route).toContain(`\`${answer.code}\``);
    }
    // The description lets fields be added, so it is zod that notices one left out of it.
    if (isJson) expect(OPERATIONS[route].answer.parse(answer), route).toEqual(answer);
    if (body !== undefined && typeof body !== "string") {
      expect(flawsAt([...at, "requestBody", "content", "application/json"], body)).toEqual([]);
    }
    succeeded.add(route);
  }

  class CheckedVisitor extends PatientVisitor {
    async request(path, call = {}) {
      const response = await super.request(path, call);
      const method = call.method ?? (call.body === undefined ? "GET" : "POST");
      const isEndless = /event-stream|ndjson/.test(response.headers.get("content-type"));
      const copy = isEndless ? new Response("", response) : response.clone();
      await check(method, path, call.body && JSON.parse(JSON.stringify(call.body)), copy);
      return response;
    }
  }

  return { CheckedVisitor, succeeded, flawsAt, ajv };
}
