import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ExchangeView } from "../../app/api/operations/models.ts";
import type { ModelWork } from "../../app/api/task.ts";
import { loopWords } from "../../core/wording/app/models.ts";
import { api } from "../data/api.ts";
import { useWords } from "../state/words.ts";
import { Button } from "../ui/button.tsx";
import { Scroller } from "../ui/layout.tsx";
import { Dialog } from "../ui/overlays.tsx";
import { Loaded } from "../ui/states.tsx";
import { Json, Paragraph, Text } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { Attachments } from "./attachments.tsx";

export function SentDialog({ task, work, onClose }: { task: string; work: ModelWork; onClose(): void }): ReactNode {
  const words = useWords(loopWords);
  const count = work.requests;
  const [number, setNumber] = useState(count);
  const query = useQuery({
    // Only the last request can still get its reply.
    queryKey: ["sent", task, number, number === count && work.tokens],
    queryFn: () => api.models.sent({ task, request: number }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Dialog title={words.sent()} onClose={onClose}>
      <div className="flex items-center gap-2">
        <Button
          icon={ChevronLeft}
          label={words.earlier()}
          disabled={number === 1}
          onClick={() => setNumber(number - 1)}
        />
        <Button
          icon={ChevronRight}
          label={words.later()}
          disabled={number === count}
          onClick={() => setNumber(number + 1)}
        />
        <p role="status" className="font-medium">
          {words.request({ number, count })}
        </p>
      </div>
      <Loaded query={query}>{(exchange) => <Exchange exchange={exchange} />}</Loaded>
    </Dialog>
  );
}

function Exchange({
  exchange: { at, model, role, instructions, tools, messages, reply },
}: {
  exchange: ExchangeView;
}): ReactNode {
  const words = useWords(loopWords);
  return (
    <Scroller label={words.sent()} className="flex min-h-0 flex-col gap-3">
      <p className="text-xs text-soft">
        <Text>{model}</Text> · <Time at={at} />
        {role === "verifier" && ` · ${words.verifier()}`}
      </p>
      <details>
        <summary className="caption">{words.instructions()}</summary>
        <Quoted text={instructions} />
      </details>
      <details>
        <summary className="caption">{words.tools({ count: tools.length })}</summary>
        <Json value={tools} />
      </details>
      {messages.map((message, index) => (
        <div key={index} className="flex flex-col gap-1">
          <h3 className="caption">{words[message.role]()}</h3>
          <Quoted text={message.text} />
          <Attachments attachments={message.pictures} label={words.picture()} />
        </div>
      ))}
      <div className="flex flex-col gap-1 border-t pt-3">
        <h3 className="caption">{words.reply()}</h3>
        {reply === null ? <p className="text-soft">{words.noReply()}</p> : <Quoted text={reply} />}
      </div>
    </Scroller>
  );
}

function Quoted({ text }: { text: string }): ReactNode {
  return <Paragraph className="rounded-md bg-hover px-2 py-1.5 font-mono text-xs">{text}</Paragraph>;
}
