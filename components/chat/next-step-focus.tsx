import { type ReactNode, useEffect } from "react";
import { useI18n } from "../i18n/provider";
import { Button } from "../ui/button";

function isShown(element: Element): boolean {
  return element !== document.body && element.getClientRects().length > 0;
}

function nextStep(): HTMLElement | undefined {
  const marked = ["[data-next-step]", "[data-latest]"].flatMap((selector) => [
    ...document.querySelectorAll<HTMLElement>(selector),
  ]);
  return marked.find(isShown);
}

/** A pressed button often leaves the page with its step. The keyboard goes on from the next one. */
export function useNextStepFocus(step: unknown): void {
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new step is checked
  useEffect(() => {
    if (document.activeElement && isShown(document.activeElement)) return;
    nextStep()?.focus({ preventScroll: true });
  }, [step]);
}

/** Follows the message box, from which the first card is otherwise many Shift-Tabs back. */
export function SkipToNextStep(): ReactNode {
  const { t } = useI18n();
  return (
    <div className="absolute bottom-full left-1/2 z-10 mb-2 -translate-x-1/2 not-focus-within:sr-only">
      <Button onClick={() => nextStep()?.focus()}>{t("thread.skip")}</Button>
    </div>
  );
}
