import { MessageSquare } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { conversationWords } from "../../core/wording/app/conversations.ts";
import { loadEarlierTasks, useThread } from "../data/queries.ts";
import { useWords } from "../state/words.ts";
import { Task } from "../task/task.tsx";
import { ActionButton } from "../ui/button.tsx";
import { Scroller } from "../ui/layout.tsx";
import { Empty, Loaded } from "../ui/states.tsx";

export function Thread({ conversation }: { conversation: string }): ReactNode {
  const words = useWords(conversationWords);
  const thread = useThread(conversation);
  const scroller = useRef<HTMLDivElement>(null);
  const latest = thread.data?.items.at(-1);
  const latestAsked = latest?.principal.kind === "person" && !latest.parent ? latest.id : undefined;

  useEffect(() => {
    if (latestAsked && scroller.current?.scrollTop) scroller.current.scrollTop = 0;
  }, [latestAsked]);

  // A reversed column starts at its end, and stays there as it grows unless the reader has scrolled away.
  return (
    <Scroller ref={scroller} label={words.thread()} className="flex min-h-0 flex-1 flex-col-reverse">
      <Loaded query={thread}>
        {({ items, more }) =>
          items.length === 0 ? (
            <Empty icon={MessageSquare} title={words.empty()} />
          ) : (
            <div className="mx-auto mb-auto w-full max-w-3xl px-(--gutter)">
              {more && (
                <ActionButton
                  look="quiet"
                  className="mt-3 w-full"
                  action={() => loadEarlierTasks(conversation, items[0]?.id)}
                >
                  {words.earlier()}
                </ActionButton>
              )}
              <div className="divide-y">
                {items.map((task) => (
                  <Task key={task.id} task={task} />
                ))}
              </div>
            </div>
          )
        }
      </Loaded>
    </Scroller>
  );
}
