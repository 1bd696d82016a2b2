import type { Settings } from "./settings";

export function areCookiesSecure({ mode, publicUrl }: Settings): boolean {
  return mode === "live" || !!publicUrl?.startsWith("https:");
}

/** A Set-Cookie value that no script can read. A lifetime of zero removes the cookie. */
export function cookieOf(settings: Settings, name: string, value: string, seconds: number): string {
  const cookie = `${name}=${value}; Max-Age=${seconds}; Path=/; HttpOnly; SameSite=Lax`;
  return areCookiesSecure(settings) ? `${cookie}; Secure` : cookie;
}
