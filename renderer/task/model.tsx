import { Circle, CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ModelWork } from "../../app/api/task.ts";
import { loopWords } from "../../core/wording/app/models.ts";
import { useLanguage, useWords } from "../state/words.ts";
import { Button } from "../ui/button.tsx";
import { Text } from "../ui/text.tsx";
import { SentDialog } from "./sent.tsx";

export function Plan({ plan }: Pick<ModelWork, "plan">): ReactNode {
  const words = useWords(loopWords);
  if (plan.length === 0) return null;
  return (
    <ol aria-label={words.plan()} className="flex flex-col gap-1 rounded-lg border px-2.5 py-2">
      {plan.map(({ text, done }, index) => (
        <li key={index} className={`flex items-start gap-2 ${done ? "text-soft" : ""}`}>
          <span role="img" aria-label={done ? words.done() : words.toDo()} className="mt-0.75">
            {done ? <CircleCheck className="text-good" /> : <Circle className="text-soft" />}
          </span>
          <Text>{text}</Text>
        </li>
      ))}
    </ol>
  );
}

/** What a task has cost, and the way to all that left this computer for it. */
export function ModelUse({ task, work }: { task: string; work: ModelWork }): ReactNode {
  const words = useWords(loopWords);
  const { format } = new Intl.NumberFormat(useLanguage());
  const [open, setOpen] = useState(false);
  const { input, output, cached } = work.tokens;
  const counts = { input: format(input), output: format(output), cached: format(cached) };
  return (
    <footer className="flex flex-wrap items-center gap-x-2 text-xs text-soft">
      <p className="mr-auto min-w-0">
        <Text>{work.name}</Text>
        {input + output > 0 && ` · ${cached > 0 ? words.cachedTokens(counts) : words.tokens(counts)}`}
      </p>
      <Button look="quiet" className="-mr-2.5" onClick={() => setOpen(true)}>
        {words.sent()}
      </Button>
      {open && <SentDialog task={task} work={work} onClose={() => setOpen(false)} />}
    </footer>
  );
}
