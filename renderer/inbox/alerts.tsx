import { type ReactNode, useEffect, useRef } from "react";
import { routes } from "../../app/api/desktop.ts";
import { statusWords } from "../../core/wording/app/common.ts";
import { inboxWords } from "../../core/wording/app/shell.ts";
import { desktop, navigate } from "../state/window.ts";
import { say, useWords } from "../state/words.ts";
import { revealed } from "../ui/text.tsx";
import { type Needs, useNeeds } from "./needs.ts";

/** The desktop shell sends its own, from the event stream. */
export const canNotify = !desktop && "Notification" in window;

function alertsOf({ tasks, restores }: Needs): Map<string, [title: string, body: string]> {
  const alerts = new Map<string, [string, string]>();
  for (const { id, status, approval, question, waiting, conversation } of tasks) {
    const body = approval?.effect ?? question?.text ?? waiting?.reason ?? "";
    alerts.set(approval?.id ?? `${id} ${status} ${waiting?.since}`, [
      `${say(statusWords[status]())} · ${conversation.name}`,
      body,
    ]);
  }
  for (const { id, target } of restores) alerts.set(id, [say(inboxWords.overdue()), target]);
  return alerts;
}

function notify(tag: string, title: string, body: string): Notification | undefined {
  if (!canNotify || Notification.permission !== "granted" || document.hasFocus()) return undefined;
  const notification = new Notification(revealed(title), { tag, body: revealed(body.slice(0, 200)) });
  notification.onclick = () => {
    window.focus();
    navigate(routes.needsYou);
  };
  return notification;
}

/** Tells of what needs the person: in the title, to a screen reader, and as one notification each. */
export function Alerts(): ReactNode {
  const words = useWords(inboxWords);
  const needs = useNeeds();
  const told = useRef(new Map<string, Notification | undefined>());

  useEffect(() => {
    document.title = needs.count > 0 && !desktop ? `(${needs.count}) Antrean` : "Antrean";
    const alerts = alertsOf(needs);
    for (const [tag, notification] of told.current) {
      if (alerts.has(tag)) continue;
      notification?.close();
      told.current.delete(tag);
    }
    for (const [tag, alert] of alerts) if (!told.current.has(tag)) told.current.set(tag, notify(tag, ...alert));
  }, [needs]);

  return (
    <p aria-live="polite" className="sr-only">
      {needs.count > 0 && words.count({ count: needs.count })}
    </p>
  );
}
