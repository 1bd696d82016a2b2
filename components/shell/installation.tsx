"use client";

import { createContext, type ReactNode, use } from "react";

/** What every page knows from the settings. */
export type Installation = {
  name: string;
  hasLogo: boolean;
  mapStyle?: string;
  isSandbox: boolean;
  hasTestKeys: boolean;
};

const InstallationContext = createContext<Installation | null>(null);

export function InstallationProvider(props: {
  value: Installation;
  children: ReactNode;
}): ReactNode {
  return <InstallationContext {...props} />;
}

export function useInstallation(): Installation {
  const installation = use(InstallationContext);
  if (!installation) throw new Error("The root layout provides the installation");
  return installation;
}
