import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { classes } from "./classes";

const LOOKS = {
  primary: "bg-accent text-on-accent hover:bg-accent-strong",
  soft: "bg-accent-soft text-accent hover:bg-accent hover:text-on-accent",
  danger: "bg-danger text-surface hover:opacity-90",
  outline: "border bg-surface hover:border-edge",
  quiet: "text-accent hover:bg-accent-soft",
  muted: "text-muted hover:bg-sunken hover:text-ink",
};

const SIZES = {
  small: "min-h-9 px-3.5 py-1.5 text-sm",
  large: "min-h-12 px-6 py-2 text-base",
  inline: "-my-1 -mr-2 h-7 px-2 text-sm",
  icon: "size-10 shrink-0",
};

type Style = { look?: keyof typeof LOOKS; size?: keyof typeof SIZES };

export function buttonClasses({ look = "outline", size = "small" }: Style): string {
  return classes(
    "inline-flex items-center justify-center gap-2 rounded-full font-medium transition-colors",
    "aria-disabled:cursor-default aria-disabled:opacity-60",
    LOOKS[look],
    SIZES[size],
  );
}

type ButtonProps = Omit<ComponentProps<"button">, "disabled"> &
  Style & {
    /** Ignores presses but, unlike `disabled`, keeps the keyboard's place. */
    isBlocked?: boolean;
  };

export function Button(props: ButtonProps): ReactNode {
  const { look, size, isBlocked, className, onClick, ...rest } = props;
  return (
    <button
      type="button"
      aria-disabled={isBlocked || undefined}
      className={classes(buttonClasses({ look, size }), className)}
      onClick={isBlocked ? (event) => event.preventDefault() : onClick}
      {...rest}
    />
  );
}

type IconButtonProps = ButtonProps & { icon: LucideIcon; label: string };

export function IconButton({ icon: Icon, label, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button look="muted" size="icon" aria-label={label} title={label} {...rest}>
      <Icon className="size-5" />
    </Button>
  );
}
