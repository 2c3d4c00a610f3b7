import { CirclePause, Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { shellWords } from "../../core/wording/app/shell.ts";
import { api, useOnline } from "../data/api.ts";
import { useSettings } from "../data/queries.ts";
import { useWords } from "../state/words.ts";
import { ActionButton } from "../ui/button.tsx";

const BANNER = "flex min-h-9 shrink-0 items-center justify-center gap-2 border-b px-3 py-1";

export function Banners(): ReactNode {
  const words = useWords(shellWords);
  const online = useOnline();
  const paused = useSettings().data?.paused;
  if (!online) {
    return (
      <p role="alert" className={`${BANNER} bg-bad-tint font-medium text-bad`}>
        <Unplug />
        {words.hostDown()}
      </p>
    );
  }
  if (!paused) return null;
  return (
    <div role="status" className={`${BANNER} bg-warn-tint`}>
      <CirclePause className="text-warn" />
      {words.paused()}
      <ActionButton action={() => api.settings.update({ paused: false })}>{words.unpause()}</ActionButton>
    </div>
  );
}
