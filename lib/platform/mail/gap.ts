import type { Settings } from "../settings";

/** What a live installation's mail lacks, and what that costs its users. */
export function mailGapOf({ mode, smtp }: Settings): string | undefined {
  if (mode !== "live") return undefined;
  if (!smtp) {
    return "SMTP_URL is not set, so no traveler is mailed a confirmation or a disruption, and no password can be reset.";
  }
  return /@localhost\b/.test(smtp.from)
    ? "SMTP_FROM is not set, and most servers refuse mail from localhost."
    : undefined;
}
