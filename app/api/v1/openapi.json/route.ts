import { route } from "@/app/api/_http/define-route";
import { openApiDocument } from "@/app/api/_openapi/document";
import { currentRuntime } from "@/lib/platform/runtime";

export const GET = route(async () => {
  const { once, settings } = currentRuntime();
  const document = once("openapi", () => openApiDocument(settings.brand.name));
  // It holds no secret, and viewers and generators load it from other origins.
  return Response.json(document, { headers: { "access-control-allow-origin": "*" } });
});
