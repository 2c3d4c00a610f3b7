import { Pencil, X } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import type { TaskView } from "../../app/api/task.ts";
import { hasEnded } from "../../app/api/vocabulary.ts";
import { commonWords } from "../../core/wording/app/common.ts";
import { composerWords } from "../../core/wording/app/conversations.ts";
import { taskWords } from "../../core/wording/app/tasks.ts";
import { api } from "../data/api.ts";
import { PhoneName } from "../phone/name.tsx";
import { savedText } from "../state/store.ts";
import { useWords } from "../state/words.ts";
import { ActionButton, Button } from "../ui/button.tsx";
import { useKeptFocus } from "../ui/focus.ts";
import { StatusBadge } from "../ui/status.tsx";
import { Advice, Paragraph, revealed, Text } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { SaveAsWorkflow } from "../workflows/entries.tsx";
import { Answer } from "./answer.tsx";
import { Attachments } from "./attachments.tsx";
import { ModelUse, Plan } from "./model.tsx";
import { Principal } from "./principal.tsx";
import { Receipt } from "./receipt.tsx";
import { RestoreRow } from "./restore.tsx";
import { StopButton, TaskLine } from "./row.tsx";
import { Trail } from "./trail.tsx";
import { Waiting } from "./waiting.tsx";

/** One request and all that came of it. */
export const Task = memo(function Task({ task }: { task: TaskView }): ReactNode {
  const words = useWords(taskWords);
  const composer = useWords(composerWords);
  const focus = useKeptFocus();
  const ended = hasEnded(task.status);
  const isAtWork = task.status === "running" || task.status === "stopping";
  return (
    <article
      {...focus}
      aria-label={revealed(task.request.slice(0, 200))}
      data-status={task.status}
      className="flex flex-col gap-2 py-4 outline-none"
    >
      <Request task={task} />
      <Attachments attachments={task.attachments} label={composer.attached()} />
      <Messages task={task} />
      {task.model && <Plan plan={task.model.plan} />}
      {task.stepCount > 0 && <Trail task={task} />}
      {task.children.length > 0 && (
        <ul aria-label={words.children()} className="rounded-lg border p-1">
          {task.children.map((child) => (
            <TaskLine key={child} id={child} />
          ))}
        </ul>
      )}
      {isAtWork && task.progress && <Paragraph className="text-soft">{task.progress}</Paragraph>}
      <Waiting task={task} />
      {ended && task.summary && (
        <Advice className={`text-base/5.5 ${task.status === "failed" ? "border-l-2 border-bad pl-3" : ""}`}>
          {task.summary}
        </Advice>
      )}
      {task.receipt && task.status === "stopped" && <Receipt task={task} receipt={task.receipt} />}
      {task.status !== "stopped" && task.restores.map((restore) => <RestoreRow key={restore.id} restore={restore} />)}
      {task.model && <ModelUse task={task.id} work={task.model} />}
    </article>
  );
});

function Request({ task }: { task: TaskView }): ReactNode {
  const words = useWords(taskWords);
  const common = useWords(commonWords);
  const [editing, setEditing] = useState(false);
  const draftKey = `edit:${task.id}`;

  function edit(): void {
    if (!savedText(draftKey).get()) savedText(draftKey).set(task.request);
    setEditing(true);
  }
  async function save(request: string): Promise<void> {
    await api.tasks.edit({ task: task.id, request });
    setEditing(false);
  }

  return (
    <header className="flex flex-col gap-0.5">
      <div className="flex min-h-7 items-center gap-2 text-xs text-soft">
        <StatusBadge status={task.status} />
        <p className="min-w-0 flex-1 truncate">
          <Principal principal={task.principal} /> · <Time at={task.createdAt} />
          {task.device && (
            <>
              {" · "}
              <PhoneName id={task.device} plain />
            </>
          )}
        </p>
        {task.editable ? (
          <div className="-mr-2.5 flex text-sm">
            <Button look="quiet" icon={Pencil} onClick={edit}>
              {words.edit()}
            </Button>
            <ActionButton look="quiet" icon={X} action={() => api.tasks.close({ task: task.id, detach: true })}>
              {words.withdraw()}
            </ActionButton>
          </div>
        ) : (
          <>
            <SaveAsWorkflow task={task} />
            <StopButton task={task} />
          </>
        )}
      </div>
      {task.parent && (
        <Text className="truncate text-xs text-soft">{words.partOf({ request: task.parent.request })}</Text>
      )}
      {editing ? (
        <Answer
          draftKey={draftKey}
          label={words.editRequest()}
          submit={common.save()}
          send={save}
          onCancel={() => setEditing(false)}
        />
      ) : (
        // While a card waits, it bears the request itself.
        !task.approval && <Paragraph className="text-base font-semibold">{task.request}</Paragraph>
      )}
    </header>
  );
}

function Messages({ task: { messages, question } }: { task: TaskView }): ReactNode {
  // The open question has a card of its own.
  const past = question && messages.at(-1)?.text === question.text ? messages.slice(0, -1) : messages;
  return past.map(({ from, text, at }) => (
    <Paragraph
      key={`${at} ${from} ${text}`}
      className={from === "person" ? "max-w-4/5 self-end rounded-lg bg-hover px-3 py-1.5" : ""}
    >
      {text}
    </Paragraph>
  ));
}
