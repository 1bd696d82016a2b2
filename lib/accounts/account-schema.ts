import { z } from "zod";
import { languageSchema } from "@/lib/travel/language";
import { personNameSchema } from "./person-name";
import { profileViewSchema } from "./profile/schema";

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 128;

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

export const signInSchema = z.strictObject({ email: emailSchema, password: passwordSchema });
export type SignIn = z.infer<typeof signInSchema>;

export const signUpSchema = z.strictObject({
  name: personNameSchema,
  email: emailSchema,
  password: newPasswordSchema,
  /** In the sandbox, the world to join instead of the default one. */
  world: z.string().optional(),
});
export type SignUp = z.infer<typeof signUpSchema>;

export const passwordChangeSchema = z.strictObject({
  currentPassword: passwordSchema,
  newPassword: newPasswordSchema,
});
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

export const resetLinkRequestSchema = z.strictObject({
  email: emailSchema,
  language: languageSchema.default("en"),
});

export const passwordResetSchema = z.strictObject({
  token: z.string().max(200),
  newPassword: newPasswordSchema,
});
export type PasswordReset = z.infer<typeof passwordResetSchema>;

export const accountAnswerSchema = z.object({
  /** Null for a guest. */
  account: z.object({ name: z.string(), email: z.string(), role: roleSchema }).nullable(),
  profile: profileViewSchema,
});
export type AccountAnswer = z.infer<typeof accountAnswerSchema>;
