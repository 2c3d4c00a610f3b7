import type { ComponentProps, ReactNode } from "react";

/** Grows with its text. Enter submits its form, and Shift+Enter adds a line. */
export function GrowingText({
  className = "",
  onEscape,
  ...rest
}: ComponentProps<"textarea"> & { onEscape?(): void }): ReactNode {
  return (
    <textarea
      rows={1}
      className={`field-sizing-content max-h-40 resize-none ${className}`}
      onKeyDown={(event) => {
        if (event.key === "Escape" && onEscape) {
          event.preventDefault();
          onEscape();
        }
        if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
        event.preventDefault();
        event.currentTarget.form?.requestSubmit();
      }}
      {...rest}
    />
  );
}
