import { type ReactNode, useEffect } from "react";
import { type Command, windowCommands } from "./commands.ts";

const isMac = navigator.userAgent.includes("Mac");
const caps: Record<string, string> = {
  ...(isMac ? { Mod: "⌘", Alt: "⌥", Shift: "⇧" } : { Mod: "Ctrl" }),
  Period: ".",
  Comma: ",",
  Backslash: "\\",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

function keysOf(event: KeyboardEvent): string {
  const held = { Mod: isMac ? event.metaKey : event.ctrlKey, Alt: event.altKey, Shift: event.shiftKey };
  const modifiers = Object.entries(held).flatMap(([name, down]) => (down ? name : []));
  return [...modifiers, event.code.replace(/^Key/, "")].join("+");
}

export function useCommands(commands: Command[]): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const command = commands.find(({ keys }) => keys === keysOf(event));
      // A menu or dialog that has just closed on Escape has used that key up.
      if (!command || (event.code === "Escape" && event.defaultPrevented)) return;
      event.preventDefault();
      command.run();
    }
    windowCommands.set(commands);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [commands]);
}

export function Keys({ keys }: { keys: string }): ReactNode {
  return (
    <span className="ml-auto flex gap-1">
      {keys.split("+").map((key) => (
        <kbd key={key} className="min-w-5 rounded border border-edge px-1 text-center font-sans text-xs/4.5 text-soft">
          {caps[key] ?? key}
        </kbd>
      ))}
    </span>
  );
}
