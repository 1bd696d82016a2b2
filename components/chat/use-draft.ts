import { useEffect, useState } from "react";
import { maskCardNumbers } from "@/lib/travel/card-numbers";
import { maskPassportNumbers } from "@/lib/travel/passport-numbers";
import { recall, remember } from "../ui/storage";

export type MessageDraft = { text: string; setText(text: string): void };

/** What is in the message box. It outlasts a reload and a visit to another conversation. */
export function useDraft(conversationId: string | null, unsent: string | null): MessageDraft {
  const key = `holdfast.draft.${conversationId ?? "new"}`;
  const [text, setText] = useState("");

  useEffect(() => {
    const saved = recall("sessionStorage", key);
    if (saved) setText((typed) => typed || saved);
  }, [key]);
  useEffect(
    () => remember("sessionStorage", key, maskPassportNumbers(maskCardNumbers(text))),
    [key, text],
  );

  // Words that failed to send come back to the box, and leave it once they have gone after all.
  useEffect(() => {
    if (unsent === null) return;
    setText((typed) => (typed.includes(unsent) ? typed : `${unsent} ${typed}`.trim()));
    return () => setText((typed) => typed.replace(unsent, "").trim());
  }, [unsent]);

  return { text, setText };
}
