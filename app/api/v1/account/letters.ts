import type { Role } from "@/lib/accounts/account-schema";
import type { Purpose, Wording } from "@/lib/accounts/links";
import { currentRuntime } from "@/lib/platform/runtime";
import { formatterOfLocale } from "@/lib/replies/formatter";
import { say } from "@/lib/replies/statement";
import type { Language } from "@/lib/travel/language";

/** The words around a mailed link. None is a visitor's own, since anyone can have one sent. */
export function letterFor(purpose: Purpose | "invite", language: Language, role?: Role): Wording {
  const { write } = formatterOfLocale(language);
  const { name } = currentRuntime().settings.brand;
  return (link) => ({
    subject: write(say(`profile.${purpose}Subject`, { name })),
    text: write(say(`profile.${purpose}Text`, { name, link, role: role ?? "traveler" })),
  });
}
