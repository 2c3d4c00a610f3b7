import { KeyRound, Unplug } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { shellWords } from "../../core/wording/app/shell.ts";
import { connection } from "../data/api.ts";
import { cache } from "../data/cache.ts";
import { useSettings } from "../data/queries.ts";
import { savedText, useStore } from "../state/store.ts";
import { isAssistant } from "../state/window.ts";
import { savedLanguage, useLanguage, useWords } from "../state/words.ts";
import { Empty, Loading } from "../ui/states.tsx";
import { Toasts } from "../ui/toasts.tsx";
import { DraftEditor } from "../workflows/entries.tsx";
import { Assistant } from "./assistant.tsx";
import { MainWindow } from "./main-window.tsx";

const savedTheme = savedText("theme");

/** Follows the host's language and theme, and keeps a copy of each for the next first paint. */
function useAppearance(): void {
  const settings = useSettings().data;
  const theme = useStore(savedTheme);
  const language = useLanguage();
  const [spoken, setSpoken] = useState(settings?.language);

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  useEffect(() => {
    if (!settings) return;
    savedTheme.set(settings.theme);
    savedLanguage.set(settings.language);
    // The host words what it sends, so all of it is read again.
    if (spoken && spoken !== settings.language) void cache.invalidateQueries();
    setSpoken(settings.language);
  }, [settings, spoken]);
}

export function App(): ReactNode {
  const state = useStore(connection);
  const hasLoaded = useSettings().data !== undefined;
  useAppearance();
  if (state === "signed_out" || (state !== "online" && !hasLoaded)) return <Gate state={state} />;
  return (
    <>
      {isAssistant ? <Assistant /> : <MainWindow />}
      <DraftEditor />
      <Toasts />
    </>
  );
}

function Gate({ state }: { state: "connecting" | "offline" | "signed_out" }): ReactNode {
  const words = useWords(shellWords);
  const command = <code className="rounded-md bg-hover px-2 py-1">antrean open</code>;
  return (
    <main className="title-bar flex h-dvh">
      {state === "connecting" && <Loading label={words.connecting()} />}
      {state === "offline" && (
        <Empty icon={Unplug} title={words.connecting()} hint={words.startHost()}>
          {command}
        </Empty>
      )}
      {state === "signed_out" && (
        <Empty icon={KeyRound} title={words.signedOut()} hint={words.signInHow()}>
          {command}
        </Empty>
      )}
    </main>
  );
}
