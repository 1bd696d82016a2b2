import { IncomingMessage, ServerResponse } from "node:http";
import { expect, test } from "vitest";
import { greet } from "@/cli/front-door";
import { ADDRESS_HEADER, EXPOSED_HEADER } from "@/lib/platform/listener-headers";
import { readSettings } from "@/lib/platform/settings";
import { LIVE } from "../support/live";

function arrival({ host = "127.0.0.1", peer = "127.0.0.1", proxies = "", headers = {}, env = {} }) {
  const { settings } = readSettings({ HOLDFAST_TRUSTED_PROXIES: proxies, ...env });
  const request = new IncomingMessage({ remoteAddress: peer });
  request.headers = { host: "localhost:3000", ...headers };
  greet({ settings, host, isDev: false }, request, new ServerResponse(request));
  return [request.headers[ADDRESS_HEADER], EXPOSED_HEADER in request.headers];
}

const FORWARDED = { "x-forwarded-for": "198.51.100.7, 192.0.2.9" };
const LIVE_SITE = { ...LIVE, DATABASE_URL: "postgresql://127.0.0.1/unused" };
const behindProxy = (caller) => ({ proxies: "1", headers: { "x-forwarded-for": caller } });

test.each([
  ["this machine is spared", {}, [undefined, false]],
  ["so it is over IPv6", { peer: "::1", headers: { host: "[::1]:3000" } }, [undefined, false]],
  ["listening widely exposes the app", { host: "0.0.0.0" }, [undefined, true]],
  ["so does another name for it", { headers: { host: "demo.example" } }, [undefined, true]],
  ["a proxy that is not trusted is not believed", { headers: FORWARDED }, ["127.0.0.1", true]],
  ["a trusted one is, for one hop", { proxies: "1", headers: FORWARDED }, ["192.0.2.9", true]],
  [
    "members behind live mode's proxy are told apart",
    { env: LIVE_SITE, headers: FORWARDED },
    ["192.0.2.9", true],
  ],
  [
    "but no guest who can search is believed",
    { env: { ...LIVE_SITE, HOLDFAST_GUESTS: "public" }, headers: FORWARDED },
    ["127.0.0.1", true],
  ],
  ["a port is no part of an address", behindProxy("192.0.2.9:5678"), ["192.0.2.9", true]],
  ["nor of one in IPv6", behindProxy("[2001:db8:1:2::9]:5678"), ["2001:db8:1:2::", true]],
  ["IPv4 in IPv6 is IPv4", { peer: "::ffff:192.0.2.1" }, ["192.0.2.1", false]],
  ["an IPv6 network is one caller", { peer: "2001:db8:1:2:3:4:5:6" }, ["2001:db8:1:2::", false]],
  ["a client cannot name itself", { headers: { [ADDRESS_HEADER]: "x" } }, [undefined, false]],
])("%s", (_, request, expected) => {
  expect(arrival(request)).toEqual(expected);
});

test("live mode does not start with mail whose links would lead nowhere", () => {
  const { problem } = readSettings({ ...LIVE_SITE, SMTP_URL: "smtp://mail.invalid" });
  expect(problem).toContain("needs HOLDFAST_PUBLIC_URL");
});
