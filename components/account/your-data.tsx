import { CircleCheck, Download, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { AccountAnswer } from "@/lib/accounts/account-schema";
import { useTranslator } from "../i18n/provider";
import { PageFrame } from "../shell/page-frame";
import { Button, buttonClasses } from "../ui/button";
import { AccountMenu } from "./account-menu";
import { EXPORT_URL } from "./api";
import { EraseDialog } from "./erase-dialog";
import { Section } from "./section";

type Props = Pick<AccountAnswer, "account"> & { onErased(): void };

export function YourData({ account, onErased }: Props): ReactNode {
  const w = useTranslator("yourData");
  const [isAsking, setIsAsking] = useState(false);
  return (
    <div className="card">
      <Section title={w("title")} hint={w("hint")}>
        <div className="flex flex-wrap gap-3">
          {account?.mayExport === false ? (
            <p className="basis-full text-sm">{w("confirmFirst")}</p>
          ) : (
            <a href={EXPORT_URL} download className={buttonClasses({})}>
              <Download />
              {w("download")}
            </a>
          )}
          <Button className="text-danger" onClick={() => setIsAsking(true)}>
            <Trash2 />
            {w("erase")}
          </Button>
        </div>
      </Section>
      {isAsking && (
        <EraseDialog
          hasAccount={account !== null}
          onErased={onErased}
          onClose={() => setIsAsking(false)}
        />
      )}
    </div>
  );
}

/** Takes the place of the whole page, so that nothing that was erased stays on the screen. */
export function Erased(): ReactNode {
  const w = useTranslator("yourData");
  const news = useRef<HTMLParagraphElement>(null);
  useEffect(() => news.current?.focus(), []);
  return (
    <PageFrame title={w("title")} width="narrow" menu={<AccountMenu />}>
      <div className="card flex flex-col items-center gap-3 p-8 text-center">
        <CircleCheck className="size-8 text-accent" />
        <p ref={news} tabIndex={-1} className="text-base font-semibold outline-none">
          {w("erased")}
        </p>
        <p className="max-w-md text-sm text-muted">{w("kept")}</p>
        <a href="/" className={buttonClasses({ look: "primary" })}>
          {w("startAfresh")}
        </a>
      </div>
    </PageFrame>
  );
}
