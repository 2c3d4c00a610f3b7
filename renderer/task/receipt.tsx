import { Play } from "lucide-react";
import type { ReactNode } from "react";
import type { TaskView } from "../../app/api/task.ts";
import type { Outcome } from "../../app/api/vocabulary.ts";
import { taskWords } from "../../core/wording/app/tasks.ts";
import { api } from "../data/api.ts";
import { useWords } from "../state/words.ts";
import { ActionButton } from "../ui/button.tsx";
import { Scroller } from "../ui/layout.tsx";
import { OutcomeIcon } from "../ui/status.tsx";
import { Lines, Paragraph } from "../ui/text.tsx";
import { RestoreRow } from "./restore.tsx";

/** What a stopped task did, did not do, and cannot tell. */
export function Receipt({ task, receipt }: { task: TaskView; receipt: NonNullable<TaskView["receipt"]> }): ReactNode {
  const words = useWords(taskWords);
  const onTask = { task: task.id, detach: true };
  return (
    <div className="card">
      <Scroller label={words.receipt()} className="more-below flex max-h-80 flex-col gap-2 p-3">
        <Paragraph className="font-medium">{receipt.cause}</Paragraph>
        <Group outcome="unknown" title={words.unknown()} lines={receipt.unknown} />
        <Group outcome="confirmed" title={words.happened()} lines={receipt.happened} />
        {receipt.happened.length + receipt.unknown.length === 0 && (
          <p className="text-soft">{words.nothingHappened()}</p>
        )}
        <Group outcome="not_run" title={words.notHappened()} lines={receipt.notHappened} />
        {receipt.restores.map((restore) => (
          <RestoreRow key={restore.id} restore={restore} />
        ))}
      </Scroller>
      <div className="flex gap-2 border-t px-3 py-2">
        <ActionButton icon={Play} action={() => api.tasks.resume(onTask)}>
          {words.resume()}
        </ActionButton>
        <ActionButton look="quiet" action={() => api.tasks.close(onTask)}>
          {words.close()}
        </ActionButton>
      </div>
    </div>
  );
}

function Group({ outcome, title, lines }: { outcome: Outcome; title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-2">
      <span aria-hidden>
        <OutcomeIcon outcome={outcome} />
      </span>
      <p className="caption">{title}</p>
      <Lines lines={lines} className="col-start-2" />
    </div>
  );
}
