import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useAction } from "../data/action.ts";

const looks = {
  primary: "bg-solid text-white shadow-card hover:brightness-110",
  plain: "border border-edge bg-raised shadow-card hover:bg-hover",
  quiet: "text-soft hover:bg-chosen hover:text-ink aria-pressed:text-ink aria-expanded:text-ink",
  danger: "border border-edge bg-raised text-bad shadow-card hover:bg-bad-tint",
};

interface ButtonProps extends ComponentProps<"button"> {
  look?: keyof typeof looks;
  icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  label?: string;
}

/** A disabled button keeps the focus and its place in the tab order, so that the keyboard is never stranded. */
export function Button(props: ButtonProps): ReactNode {
  const { look = "plain", icon: Icon, label, disabled, onClick, className = "", children, ...rest } = props;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      className={`inline-flex h-7 shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap select-none aria-disabled:opacity-50 ${children ? "px-2.5" : "w-7"} ${looks[look]} ${className}`}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

/** A button that asks the host for something, and is off meanwhile or with no host. */
export function ActionButton({
  action,
  disabled,
  ...rest
}: Omit<ButtonProps, "onClick"> & { action(): Promise<unknown> }): ReactNode {
  const work = useAction(action);
  return <Button {...rest} disabled={disabled || work.disabled} onClick={() => work.run()} />;
}
