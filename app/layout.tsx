import "@fontsource-variable/inter";
import "./globals.css";
import type { Metadata, Viewport } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { localeOf } from "@/components/i18n/formats";
import { I18nProvider } from "@/components/i18n/provider";
import { InstallationProvider } from "@/components/shell/installation";
import { RESTORE_THEME_SCRIPT } from "@/components/shell/theme";
import { NONCE_HEADER } from "@/lib/platform/listener-headers";
import { readPageMessages } from "@/lib/platform/page-messages";
import type { Palette } from "@/lib/platform/palette";
import { currentRuntime } from "@/lib/platform/runtime";
import { languageOf } from "@/lib/travel/language";

// The brand is a setting, which the build cannot know.
export const dynamic = "force-dynamic";

// Else zod tries `eval`, and the browser reports that as a breach of the content security policy.
const FORBID_EVAL_SCRIPT = "globalThis.__zod_globalConfig={jitless:true}";

export const viewport: Viewport = { interactiveWidget: "resizes-content" };

export function generateMetadata(): Metadata {
  const { name, logo } = currentRuntime().settings.brand;
  return {
    title: { default: name, template: `%s · ${name}` },
    description: "Book flights and hotels in a chat, with every option verified by its supplier.",
    icons: logo ? "/api/logo" : "/icon.svg",
  };
}

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const request = await headers();
  const [browserLocale = ""] = (request.get("accept-language") ?? "").split(/[,;]/);
  const language = languageOf(browserLocale);
  const nonce = request.get(NONCE_HEADER) ?? undefined;
  const { brand, mode, bookings, map } = currentRuntime().settings;
  const installation = {
    name: brand.name,
    hasLogo: !!brand.logo,
    isSandbox: mode === "sandbox",
    mapStyle: map?.styleUrl,
    hasTestKeys: bookings === "test",
  };
  return (
    <html lang={language} suppressHydrationWarning>
      <head>
        <script nonce={nonce} suppressHydrationWarning>
          {RESTORE_THEME_SCRIPT + FORBID_EVAL_SCRIPT}
        </script>
        {brand.palette && <style>{accentRule(brand.palette)}</style>}
      </head>
      <body>
        <InstallationProvider value={installation}>
          <I18nProvider
            locale={localeOf(language, browserLocale)}
            messages={readPageMessages(language)}
          >
            {children}
          </I18nProvider>
        </InstallationProvider>
      </body>
    </html>
  );
}

function accentRule({ light, dark }: Palette): string {
  return `:root {
    --color-accent: light-dark(${light.accent}, ${dark.accent});
    --color-accent-strong: light-dark(${light.strong}, ${dark.strong});
    --color-accent-soft: light-dark(${light.soft}, ${dark.soft});
    --color-on-accent: light-dark(${light.onAccent}, ${dark.onAccent});
  }`;
}
