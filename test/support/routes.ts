import { readdirSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { packagePath } from "@/lib/platform/files/package-root";

const APP = packagePath("app");

const routes = readdirSync(APP, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(`${sep}route.ts`))
  .map((file) => {
    const segments = dirname(file).split(sep);
    const pattern = segments.map((segment) => segment.replace(/^\[(\w+)\]$/, "(?<$1>[^/]+)"));
    return { file: join(APP, file), pattern: new RegExp(`^/${pattern.join("/")}$`) };
  });

/** Hands a request to the route handler that Next would pick, with no build. */
export async function dispatch(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  const found = routes.find(({ pattern }) => pattern.test(pathname));
  if (!found) return new Response(`No route has the path ${pathname}`, { status: 404 });
  const handler = (await import(/* @vite-ignore */ found.file))[request.method];
  if (!handler) return new Response(null, { status: 405 });
  const named = Object.entries(found.pattern.exec(pathname)?.groups ?? {});
  const params = Object.fromEntries(named.map(([name, text]) => [name, decodeURIComponent(text)]));
  return handler(request, { params: Promise.resolve(params) });
}
