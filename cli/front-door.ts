import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import ipaddr from "ipaddr.js";
import { ADDRESS_HEADER, EXPOSED_HEADER, NONCE_HEADER } from "@/lib/platform/listener-headers";
import type { Settings } from "@/lib/platform/settings";

export type Site = { settings: Settings; host: string; isDev: boolean };

const STRIPE = "https://js.stripe.com https://*.js.stripe.com";
const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

/** Notes who is calling, and sets the headers that every answer carries. It runs before Next. */
export function greet(site: Site, request: IncomingMessage, response: ServerResponse): void {
  const { headers } = request;
  const address = addressOf(request, site.settings.safety.trustedProxies);
  // A page elsewhere can point its own name at this machine, and a proxy can stand on it.
  const isProxied = PROXY_HEADERS.some((name) => name in headers);
  const isExposed =
    !isLoopback(site.host) || !isLoopback((headers.host ?? "").replace(/:\d+$/, "")) || isProxied;
  const isOwn = site.settings.mode === "sandbox" && isLoopback(address) && !isProxied;
  delete headers[ADDRESS_HEADER];
  delete headers[EXPOSED_HEADER];
  if (!isOwn) headers[ADDRESS_HEADER] = networkOf(address);
  if (isExposed) headers[EXPOSED_HEADER] = "1";

  const nonce = randomBytes(16).toString("base64");
  const policy = request.url?.startsWith("/api/")
    ? // An agency's SVG logo, opened by its own address, must not run script as this site.
      "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
    : pagePolicy(site, nonce);
  headers[NONCE_HEADER] = nonce;
  // Next reads the nonce for its own scripts from here.
  headers["content-security-policy"] = policy;
  response.setHeader("content-security-policy", policy);
  response.setHeader("x-content-type-options", "nosniff");
  response.setHeader("referrer-policy", "same-origin");
  if (site.settings.mode === "live") {
    response.setHeader("strict-transport-security", "max-age=31536000");
  }
}

export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, "");
  if (ipaddr.isValid(bare)) return ipaddr.process(bare).range() === "loopback";
  return /(^|\.)localhost$/i.test(bare);
}

/** Each proxy appends the address that it heard from. Whatever stands before those is hearsay. */
function addressOf({ socket, headers }: IncomingMessage, trustedProxies: number): string {
  const forwarded = String(headers["x-forwarded-for"] ?? "").match(/[^\s,]+/g) ?? [];
  const hops = [...forwarded, socket.remoteAddress ?? "unknown"];
  const hop = hops.at(-1 - trustedProxies) ?? String(hops[0]);
  // Some proxies add the caller's port, which is another for each connection.
  return /^\[(.+)\]/.exec(hop)?.[1] ?? hop.replace(/^([\d.]+):\d+$/, "$1");
}

/** One IPv6 customer has a whole /64 to choose from. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed.kind() === "ipv4"
    ? parsed.toString()
    : ipaddr.IPv6.networkAddressFromCIDR(`${parsed}/64`).toString();
}

function pagePolicy({ settings, isDev }: Site, nonce: string): string {
  const live = (sources: string): string => (settings.mode === "live" ? ` ${sources}` : "");
  const map = (settings.map?.origins ?? []).map((origin) => ` ${origin}`).join("");
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${isDev ? " 'unsafe-eval'" : ""}${live(STRIPE)}`,
    "style-src 'self' 'unsafe-inline'",
    // A supplier's photos are on hosts of its own choosing.
    `img-src 'self' data:${settings.bookings === "sandbox" ? "" : " https:"}${map && " blob:"}`,
    `worker-src 'self'${map && " blob:"}`,
    `connect-src 'self'${map}${live("https://api.stripe.com")}`,
    `frame-src 'self'${live(`${STRIPE} https://hooks.stripe.com`)}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
