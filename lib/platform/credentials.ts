/** The suppliers that an organization can reach. In the sandbox these select its world. */
export type Credentials = {
  amadeus?: { baseUrl: string; clientId: string; clientSecret: string };
  sabre?: { baseUrl: string; soapUrl: string; userId: string; password: string; pcc: string };
  duffel?: { baseUrl: string; accessToken: string; webhookSecret?: string };
  /** Hotels' group sales desks, where they answer by HTTP. Elsewhere they are sent an email. */
  groupSales?: { baseUrl: string };
  stripe: { baseUrl: string; secretKey: string; webhookSecret: string; publishableKey?: string };
};
