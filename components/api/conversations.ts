import { z } from "zod";
import { accessSchema } from "@/lib/accounts/account-schema";
import {
  type ConversationList,
  conversationListSchema,
  type PolicyView,
  type View,
  viewSchema,
} from "@/lib/conversation/view/schema";
import { type Answer, request } from "./request";

const CONVERSATIONS = "/api/v1/conversations";

const policiesSchema = z.object({
  policies: z.array(viewSchema.shape.policy),
  sandbox: z.boolean(),
  sells: viewSchema.shape.wanted,
  access: accessSchema,
});
export type Policies = z.infer<typeof policiesSchema>;

export type Opening = { policy: PolicyView["name"]; world?: string };

export function conversationUrl(id: string): string {
  return `${CONVERSATIONS}/${encodeURIComponent(id)}`;
}

export function openConversation(opening: Opening): Promise<Answer<View>> {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return request(CONVERSATIONS, viewSchema, { ...opening, locale: navigator.language, timeZone });
}

export function readConversation(id: string): Promise<Answer<View>> {
  return request(conversationUrl(id), viewSchema);
}

export function listConversations(): Promise<Answer<ConversationList>> {
  return request(CONVERSATIONS, conversationListSchema);
}

export function listPolicies(): Promise<Answer<Policies>> {
  const world = new URLSearchParams(location.search).get("world") ?? "";
  const query = new URLSearchParams({ locale: navigator.language, world });
  return request(`/api/v1/policies?${query}`, policiesSchema);
}
