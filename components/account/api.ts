import {
  ACCOUNT_HEADER,
  type AccountAnswer,
  accountAnswerSchema,
  type Invited,
  invitedSchema,
} from "@/lib/accounts/account-schema";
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
  | "confirm"
  | "confirm-link"
  | "join"
  | "profile"
  | "travelers";

export function loadAccount(): Promise<Answer<AccountAnswer>> {
  return request(ACCOUNT, accountAnswerSchema);
}

/** `email` is that of the account on show, to which alone the change may then be made. */
export function changeAccount(
  change: Change,
  body: object = {},
  email?: string,
): Promise<Answer<AccountAnswer>> {
  const method = change === "profile" ? "PUT" : "POST";
  return request(
    `${ACCOUNT}/${change}`,
    accountAnswerSchema,
    body,
    method,
    email ? { [ACCOUNT_HEADER]: email } : {},
  );
}

export function loadInvitation(token: string): Promise<Answer<Invited>> {
  return request(`${ACCOUNT}/invitation`, invitedSchema, { token });
}

/** The way to sign in and then come back to this page. */
export function signInAddress(): string {
  return `/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`;
}

export function eraseData(body: object): Promise<Answer<Erasure>> {
  return request(ERASURE_URL, erasureSchema, body);
}
