import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { useI18n } from "../i18n/provider";
import { IconButton } from "./button";
import { classes } from "./classes";

const PLACES = {
  center: "m-auto w-[min(26rem,calc(100%-2rem))] rounded-3xl",
  reading: "m-auto max-h-[85dvh] w-[min(34rem,calc(100%-1.5rem))] max-w-none rounded-3xl",
  wide: "m-auto max-h-[90dvh] w-[min(48rem,calc(100%-1rem))] max-w-none rounded-3xl",
  left: "h-dvh max-h-none w-76 max-w-[85vw]",
  bottom: "mx-auto mt-auto h-[85dvh] w-full max-w-xl rounded-t-3xl",
};

type Props = {
  title: string;
  place: keyof typeof PLACES;
  onClose: () => void;
  children: ReactNode;
};

/** Open for as long as it is rendered. The browser traps the focus and handles Escape. */
export function Dialog({ title, place, onClose, children }: Props): ReactNode {
  const { t } = useI18n();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      closedby="any"
      onClose={onClose}
      className={classes(
        "flex-col border bg-surface text-ink shadow-raised backdrop:bg-[#06110f]/55 open:flex motion-safe:animate-arrive",
        PLACES[place],
      )}
    >
      <div className="flex items-center justify-between py-3 pr-3 pl-5">
        <h2 id={titleId} className="text-base font-semibold">
          {title}
        </h2>
        <IconButton icon={X} label={t("shell.close")} onClick={() => dialog.current?.close()} />
      </div>
      {children}
    </dialog>
  );
}
