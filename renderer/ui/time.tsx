import type { ReactNode } from "react";
import { commonWords } from "../../core/wording/app/common.ts";
import type { Language } from "../../core/wording/message.ts";
import { createStore, useStore } from "../state/store.ts";
import { useLanguage, useWords } from "../state/words.ts";

const tick = createStore(0);
setInterval(() => tick.set(tick.get() + 1), 15_000);

function formatsOf(language: Language) {
  return {
    relative: new Intl.RelativeTimeFormat(language),
    clock: new Intl.DateTimeFormat(language, { timeStyle: "short" }),
    full: new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" }),
  };
}
const formats = { en: formatsOf("en"), id: formatsOf("id") };

/** "5 minutes ago" or "in 2 hours", kept fresh. */
export function useRelativeTime(at: string): string {
  useStore(tick);
  const words = useWords(commonWords);
  const { relative } = formats[useLanguage()];
  const minutes = (Date.parse(at) - Date.now()) / 60_000;
  if (minutes > -1 && minutes <= 0.05) return words.justNow();
  if (Math.abs(minutes) < 60) return relative.format(Math.ceil(minutes), "minute");
  if (Math.abs(minutes) < 1440) return relative.format(Math.round(minutes / 60), "hour");
  return relative.format(Math.round(minutes / 1440), "day");
}

/** The time of day, with the date unless it is today. */
export function Time({ at, relative }: { at: string; relative?: boolean }): ReactNode {
  const { clock, full } = formats[useLanguage()];
  const distance = useRelativeTime(at);
  const date = new Date(at);
  const isToday = date.toDateString() === new Date().toDateString();
  return (
    <time dateTime={at}>
      {(isToday ? clock : full).format(date)}
      {relative && ` (${distance})`}
    </time>
  );
}
