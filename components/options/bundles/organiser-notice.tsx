import { Scale } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "../../ui/notice";

/** The server words it, since the audit trail keeps exactly what was shown. */
export function OrganiserNotice({ text }: { text: string | null }): ReactNode {
  return (
    text && (
      <Notice tone="neutral" icon={Scale}>
        {text}
      </Notice>
    )
  );
}
