import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { workflowPageWords } from "../../core/wording/app/workflows.ts";
import { api } from "../data/api.ts";
import { useWords } from "../state/words.ts";
import { ActionButton } from "../ui/button.tsx";
import { Scroller } from "../ui/layout.tsx";
import { Dialog } from "../ui/overlays.tsx";
import { Loaded } from "../ui/states.tsx";
import { Paragraph } from "../ui/text.tsx";

const TINTS: Record<string, string> = { "+": "bg-good-tint text-good", "-": "bg-bad-tint text-bad", "@": "text-soft" };

export function RepairDialog({ workflow, onClose }: { workflow: string; onClose(): void }): ReactNode {
  const words = useWords(workflowPageWords);
  // No event refreshes it, so that what is accepted is what was read.
  const query = useQuery({ queryKey: ["repair", workflow], queryFn: () => api.workflows.get({ workflow }), gcTime: 0 });
  const decide = (accept: boolean): Promise<void> =>
    api.workflows.decideRepair({ workflow, task: query.data?.repairFrom ?? "", accept }).then(onClose);
  return (
    <Dialog wide title={words.repairTitle()} onClose={onClose}>
      <p className="text-soft">{words.repairHint()}</p>
      <Loaded query={query}>
        {({ diff }) => (
          <>
            <Scroller label={words.repairTitle()} className="rounded-md border py-1 font-mono text-xs/5">
              {(diff ?? "")
                .trimEnd()
                .split("\n")
                .map((line, at) => (
                  <Paragraph key={at} className={`px-2 ${TINTS[line.charAt(0)] ?? ""}`}>
                    {line}
                  </Paragraph>
                ))}
            </Scroller>
            <div className="flex justify-end gap-2">
              <ActionButton action={() => decide(false)}>{words.discard()}</ActionButton>
              <ActionButton look="primary" action={() => decide(true)}>
                {words.accept()}
              </ActionButton>
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
