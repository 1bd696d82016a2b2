import "@fontsource-variable/inter";
import "./globals.css";
import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { RESTORE_THEME_SCRIPT } from "@/components/shell/theme";

export const metadata: Metadata = {
  title: "Holdfast",
  description: "Book flights and hotels in a chat, with every option verified by its supplier.",
  icons: "/icon.svg",
};

export const viewport: Viewport = { interactiveWidget: "resizes-content" };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script>{RESTORE_THEME_SCRIPT}</script>
      </head>
      <body>{children}</body>
    </html>
  );
}
