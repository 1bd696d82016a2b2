import { z } from "zod";
import { languageSchema } from "@/lib/travel/language";
import { personNameSchema } from "./person-name";
import { profileViewSchema } from "./profile/schema";

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 128;

/** The address of the account that a page shows, which may no longer be the browser's. */
export const ACCOUNT_HEADER = "x-holdfast-account";

export const roleSchema = z.enum(["traveler", "agent", "admin"]);
export type Role = z.infer<typeof roleSchema>;

export const emailSchema = z
  .string("Enter an email address.")
  .normalize("NFKC")
  .trim()
  .toLowerCase()
  .max(254)
  .check(z.email("That is not an email address."));

const passwordSchema = z.string("Enter a password.").min(1, "Enter a password.");

const newPasswordSchema = z
  .string("Enter a password.")
  .min(MIN_PASSWORD_LENGTH, `A password needs at least ${MIN_PASSWORD_LENGTH} characters.`)
  .max(MAX_PASSWORD_LENGTH, `A password can have at most ${MAX_PASSWORD_LENGTH} characters.`);

const mailLanguageSchema = languageSchema.default("en");
const tokenSchema = z.string().max(200);

export const signInSchema = z.strictObject({ email: emailSchema, password: passwordSchema });
export type SignIn = z.infer<typeof signInSchema>;

export const signUpSchema = z.strictObject({
  name: personNameSchema,
  email: emailSchema,
  password: newPasswordSchema,
  /** In the sandbox, the world to join instead of the default one. */
  world: z.string().optional(),
  /** Of the mail that asks to confirm the address. */
  language: mailLanguageSchema,
});
export type SignUp = z.infer<typeof signUpSchema>;

export const passwordChangeSchema = z.strictObject({
  currentPassword: passwordSchema,
  newPassword: newPasswordSchema,
});
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

export const resetLinkRequestSchema = z.strictObject({
  email: emailSchema,
  language: mailLanguageSchema,
});

export const confirmLinkRequestSchema = z.strictObject({ language: mailLanguageSchema });

/** What follows the # of a mailed link. */
export const linkSchema = z.strictObject({ token: tokenSchema });

export const invitedSchema = z.object({
  email: z.string(),
  role: roleSchema,
  /** An `unconfirmed` account may be a stranger's, so a new one can take its address. */
  account: z.enum(["none", "unconfirmed", "established"]),
});
export type Invited = z.infer<typeof invitedSchema>;

/** With a name, a new account is made. Without, the password is that of the address's account. */
export const acceptanceSchema = z.strictObject({
  token: tokenSchema,
  name: personNameSchema.optional(),
  password: newPasswordSchema,
});
export type Acceptance = z.infer<typeof acceptanceSchema>;

export const passwordResetSchema = z.strictObject({
  token: tokenSchema,
  newPassword: newPasswordSchema,
});
export type PasswordReset = z.infer<typeof passwordResetSchema>;

/** A member has the company's policy and private rates. With `none`, no conversation can begin. */
export const accessSchema = z.enum(["member", "public", "none"]);
export type Access = z.infer<typeof accessSchema>;

export const accountAnswerSchema = z.object({
  /** Null for a guest. */
  account: z
    .object({
      name: z.string(),
      email: z.string(),
      role: roleSchema,
      /** Its holder has shown that they read the mail at `email`. */
      isConfirmed: z.boolean(),
      /** False until the address is confirmed, wherever that can be done. */
      mayExport: z.boolean(),
    })
    .nullable(),
  profile: profileViewSchema,
});
export type AccountAnswer = z.infer<typeof accountAnswerSchema>;
