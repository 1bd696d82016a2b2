import { Download, Upload } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef } from "react";
import { importedPolicySchema, type PolicyDocument } from "@/lib/policy/schema/admin";
import { type Answer, failureOf } from "../../api/request";
import { inSameWorld, useSameWorld } from "../../api/world";
import { Button, buttonClasses } from "../../ui/button";
import { POLICY_PATH } from "./use-preview";

type Props = { onRead(name: string, answer: Answer<PolicyDocument>): void };

export function Files({ onRead }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const inWorld = useSameWorld();

  async function pick({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    onRead(file.name, await readOnServer(file));
    // Or picking the same file, once mended, would do nothing.
    target.value = "";
  }

  return (
    <div className="flex flex-wrap gap-2">
      <input ref={picker} hidden type="file" accept=".yaml,.yml,.json,.txt" onChange={pick} />
      <Button onClick={() => picker.current?.click()}>
        <Upload />
        Import
      </Button>
      {["YAML", "JSON"].map((format) => (
        <a
          key={format}
          download
          href={inWorld(`${POLICY_PATH}/export?format=${format.toLowerCase()}`)}
          className={buttonClasses({})}
        >
          <Download />
          <span className="sr-only">Export as </span>
          {format}
        </a>
      ))}
    </div>
  );
}

/** Sends the bytes as they are, since the browser would take any encoding for UTF-8. */
async function readOnServer(file: File): Promise<Answer<PolicyDocument>> {
  try {
    const response = await fetch(inSameWorld(`${POLICY_PATH}/import`), {
      method: "POST",
      body: await file.arrayBuffer(),
    });
    if (!response.ok) return await failureOf(response);
    return { kind: "ok", value: importedPolicySchema.parse(await response.json()).document };
  } catch {
    return { kind: "unavailable" };
  }
}
