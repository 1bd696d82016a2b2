import { type AccountAnswer, accountAnswerSchema } from "@/lib/accounts/account-schema";
import { type Erasure, erasureSchema } from "@/lib/privacy/erasure-schema";
import { type Answer, request } from "../api/request";

const ACCOUNT = "/api/v1/account";
export const EXPORT_URL = `${ACCOUNT}/export`;
export const ERASURE_URL = `${ACCOUNT}/erasure`;

type Change =
  | "sign-up"
  | "sign-in"
  | "sign-out"
  | "password"
  | "reset"
  | "reset-link"
  | "profile"
  | "travelers";

export function loadAccount(): Promise<Answer<AccountAnswer>> {
  return request(ACCOUNT, accountAnswerSchema);
}

export function changeAccount(change: Change, body: object = {}): Promise<Answer<AccountAnswer>> {
  const method = change === "profile" ? "PUT" : "POST";
  return request(`${ACCOUNT}/${change}`, accountAnswerSchema, body, method);
}

export function eraseData(body: object): Promise<Answer<Erasure>> {
  return request(ERASURE_URL, erasureSchema, body);
}
