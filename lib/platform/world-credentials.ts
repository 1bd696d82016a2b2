import { z } from "zod";
import type { Credentials } from "./credentials";

/** What the sandbox hands out for a world, as the organization's row keeps it. */
export const worldCredentialsSchema = z.object({
  amadeus: z.object({ clientId: z.string(), clientSecret: z.string() }),
  sabre: z.object({ userId: z.string(), password: z.string(), pcc: z.string() }),
  duffel: z.object({ accessToken: z.string(), webhookSecret: z.string().optional() }).optional(),
  stripe: z.object({ secretKey: z.string(), webhookSecret: z.string() }),
});

export function credentialsInSandbox(url: string, stored: unknown): Credentials {
  const { amadeus, sabre, duffel, stripe } = worldCredentialsSchema.parse(stored);
  return {
    amadeus: { baseUrl: `${url}/amadeus`, ...amadeus },
    sabre: { baseUrl: `${url}/sabre`, soapUrl: `${url}/sabre/websvc`, ...sabre },
    duffel: duffel && { baseUrl: `${url}/duffel`, ...duffel },
    groupSales: { baseUrl: `${url}/group-sales` },
    stripe: { baseUrl: url, ...stripe },
  };
}
