import { z } from "zod";
import {
  acceptanceSchema,
  accountAnswerSchema,
  confirmLinkRequestSchema,
  invitedSchema,
  linkSchema,
  passwordChangeSchema,
  passwordResetSchema,
  resetLinkRequestSchema,
  signInSchema,
  signUpSchema,
} from "@/lib/accounts/account-schema";
import { profileEditSchema } from "@/lib/accounts/profile/schema";
import { staffAnswerSchema, staffRoleSchema } from "@/lib/accounts/staff";
import { erasureRequestSchema, erasureSchema, obstaclesSchema } from "@/lib/privacy/erasure-schema";
import { dataExportSchema } from "@/lib/privacy/export-schema";
import { manifestSchema } from "@/lib/travel/party";
import type { Section } from "../operation";

const answer = accountAnswerSchema;
const SESSION_ENDED = { 401: ["signed_out"] };
const WRONG_PASSWORD = { 401: ["wrong_password"], 429: ["too_many_attempts"] };

export const accounts: Section = {
  name: "Accounts",
  description: "Signing in, and what is remembered of a traveler. A guest needs none of it.",
  operations: {
    "GET /account": {
      id: "getAccount",
      summary: "Read the visitor's account and profile",
      access: "guest",
      answer,
    },
    "POST /account/sign-up": {
      id: "signUp",
      summary: "Make an account, which takes over the guest's conversations",
      access: "anyone",
      body: signUpSchema,
      status: 201,
      answer,
      refusals: { 404: ["unknown_world"], 409: ["email_taken"] },
    },
    "POST /account/sign-in": {
      id: "signIn",
      summary: "Sign in",
      access: "anyone",
      body: signInSchema,
      answer,
      refusals: WRONG_PASSWORD,
    },
    "POST /account/sign-out": { id: "signOut", summary: "Sign out", access: "guest", answer },
    "POST /account/password": {
      id: "changePassword",
      summary: "Change the password",
      access: "account",
      body: passwordChangeSchema,
      answer,
      refusals: WRONG_PASSWORD,
    },
    "POST /account/reset-link": {
      id: "requestResetLink",
      summary: "Mail a link for setting a new password, if the address has an account",
      access: "anyone",
      body: resetLinkRequestSchema,
      answer,
      refusals: { 409: ["no_mail"] },
    },
    "POST /account/reset": {
      id: "resetPassword",
      summary: "Set a new password with that link's token",
      access: "anyone",
      body: passwordResetSchema,
      answer,
      refusals: { 410: ["link_expired"] },
    },
    "POST /account/confirm-link": {
      id: "requestConfirmLink",
      summary: "Mail another link for confirming the account's address",
      access: "account",
      body: confirmLinkRequestSchema,
      answer,
      refusals: { 409: ["no_mail"] },
    },
    "POST /account/confirm": {
      id: "confirmAddress",
      summary: "Confirm the account's address with that link's token",
      access: "account",
      body: linkSchema,
      answer,
      refusals: { 403: ["other_account"], 410: ["link_expired"] },
    },
    "POST /account/invitation": {
      id: "readInvitation",
      summary: "Read what an invitation's token offers, changing nothing",
      access: "anyone",
      body: linkSchema,
      answer: invitedSchema,
      refusals: { 410: ["link_expired"] },
    },
    "POST /account/join": {
      id: "acceptInvitation",
      summary: "Accept an invitation, and sign in",
      description:
        "With `name`, it makes a new account. Without, `password` is the existing one's.",
      access: "anyone",
      body: acceptanceSchema,
      answer,
      refusals: { ...WRONG_PASSWORD, 409: ["email_taken"], 410: ["link_expired"] },
    },
    "PUT /account/profile": {
      id: "replaceProfile",
      summary: "Replace the profile",
      access: "guest",
      body: profileEditSchema,
      answer,
      refusals: SESSION_ENDED,
    },
    "POST /account/travelers": {
      id: "saveTravelers",
      summary: "Add travelers to the profile",
      access: "guest",
      body: manifestSchema,
      answer,
      refusals: SESSION_ENDED,
    },
    "GET /account/export": {
      id: "exportData",
      summary: "Download all that is kept about the visitor, as one file",
      access: "guest",
      answer: dataExportSchema,
      refusals: { ...SESSION_ENDED, 403: ["unconfirmed"] },
    },
    "GET /account/erasure": {
      id: "listErasureObstacles",
      summary: "List what stands in the way of erasing the visitor's data",
      access: "guest",
      answer: obstaclesSchema,
      refusals: SESSION_ENDED,
    },
    "POST /account/erasure": {
      id: "eraseData",
      summary: "Erase the visitor's account, profile, conversations and trips, for good",
      description:
        "An account also sends its password. A 409 lists its `obstacles`, and erases nothing.",
      access: "guest",
      body: erasureRequestSchema,
      answer: erasureSchema,
      refusals: {
        ...WRONG_PASSWORD,
        401: ["signed_out", "password_needed", "wrong_password"],
        409: ["erasure_blocked"],
      },
    },
    "GET /staff": {
      id: "getStaff",
      summary: "Find out whether the caller holds a staff role",
      access: "agent",
      query: z.object({ role: staffRoleSchema.default("agent") }),
      answer: staffAnswerSchema,
    },
  },
};
