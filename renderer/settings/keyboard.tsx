import type { ReactNode } from "react";
import { settingsWords } from "../../core/wording/app/settings.ts";
import { windowCommands } from "../shell/commands.ts";
import { Keys } from "../shell/keys.tsx";
import { useStore } from "../state/store.ts";
import { say, useWords } from "../state/words.ts";

export function Keyboard(): ReactNode {
  const words = useWords(settingsWords);
  return (
    <>
      <ul className="card divide-y">
        {useStore(windowCommands).map(
          ({ title, keys }) =>
            keys && (
              <li key={keys} className="flex items-center px-4 py-2">
                {say(title())}
                <Keys keys={keys} />
              </li>
            ),
        )}
      </ul>
      <p className="text-soft">{words.keyboardHint()}</p>
    </>
  );
}
