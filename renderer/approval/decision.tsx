import { Check, ChevronDown, MessageSquareText } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ApprovalView } from "../../app/api/task.ts";
import { commonWords } from "../../core/wording/app/common.ts";
import { approvalWords } from "../../core/wording/app/tasks.ts";
import { useAction } from "../data/action.ts";
import { api } from "../data/api.ts";
import { useWords } from "../state/words.ts";
import { Answer } from "../task/answer.tsx";
import { Button } from "../ui/button.tsx";
import { Chevron, Menu, MenuItem } from "../ui/overlays.tsx";
import { Paragraph } from "../ui/text.tsx";
import { Armed } from "./armed.tsx";

interface DecisionProps {
  approval: ApprovalView;
  detailed: boolean;
  onDetails(): void;
}

const ROW = "flex shrink-0 flex-wrap items-center gap-2 border-t px-3 py-2";

export function Decision({ approval, detailed, onDetails }: DecisionProps): ReactNode {
  const words = useWords(approvalWords);
  const common = useWords(commonWords);
  const [mode, setMode] = useState<"choose" | "note" | "always">("choose");
  const bound = { approval: approval.id, detach: true };
  const decide = useAction((choice: ApprovalView["scopes"][number] | "deny") =>
    choice === "deny" ? api.approvals.deny(bound) : api.approvals.approve({ ...bound, scope: choice }),
  );
  const back = (): void => setMode("choose");

  if (mode === "note") {
    const send = (note: string): Promise<unknown> => api.approvals.deny({ ...bound, note });
    return (
      <div className={ROW}>
        <Answer
          draftKey={`note:${approval.id}`}
          label={words.note()}
          submit={words.deny()}
          send={send}
          onCancel={back}
        />
      </div>
    );
  }
  if (mode === "always") {
    const { tool, app } = approval;
    return (
      <div className={ROW}>
        <Paragraph className="w-full">{app ? words.alwaysInApp({ tool, app }) : words.alwaysTool({ tool })}</Paragraph>
        <Armed key={mode} className="flex">
          {(armed) => (
            <Button look="primary" disabled={!armed || decide.disabled} onClick={() => decide.run("always")}>
              {words.always()}
            </Button>
          )}
        </Armed>
        <Button autoFocus onClick={back}>
          {common.cancel()}
        </Button>
      </div>
    );
  }
  return (
    <div className={ROW}>
      <Armed key={mode} className="mr-auto flex gap-2">
        {(armed) => {
          const off = !armed || decide.disabled;
          return (
            <>
              <div className="flex gap-px *:not-first:rounded-l-none *:not-last:rounded-r-none">
                <Button look="primary" icon={Check} disabled={off} onClick={() => decide.run("once")}>
                  {words.approve()}
                </Button>
                <WiderScopes
                  scopes={approval.scopes}
                  disabled={off}
                  onTask={() => decide.run("task")}
                  onAlways={() => setMode("always")}
                />
              </div>
              <div className="flex">
                <Button className="rounded-r-none" disabled={off} onClick={() => decide.run("deny")}>
                  {words.deny()}
                </Button>
                <Button
                  className="-ml-px rounded-l-none"
                  icon={MessageSquareText}
                  label={words.withNote()}
                  disabled={off}
                  onClick={() => setMode("note")}
                />
              </div>
            </>
          );
        }}
      </Armed>
      <Button look="quiet" className="-mr-1.5" aria-expanded={detailed} onClick={onDetails}>
        {words.details()}
        <Chevron open={detailed} />
      </Button>
    </div>
  );
}

interface WiderScopesProps {
  scopes: ApprovalView["scopes"];
  disabled: boolean;
  onTask(): void;
  onAlways(): void;
}

function WiderScopes({ scopes, disabled, onTask, onAlways }: WiderScopesProps): ReactNode {
  const words = useWords(approvalWords);
  if (scopes.every((scope) => scope === "once")) return null;
  return (
    <Menu trigger={<Button look="primary" icon={ChevronDown} label={words.moreApprove()} disabled={disabled} />}>
      {scopes.includes("task") && (
        <MenuItem disabled={disabled} onSelect={onTask}>
          <span>
            {words.forTask()}
            <span className="block text-xs text-soft">{words.forTaskHint()}</span>
          </span>
        </MenuItem>
      )}
      {scopes.includes("always") && (
        <MenuItem disabled={disabled} onSelect={onAlways}>
          {words.alwaysMenu()}
        </MenuItem>
      )}
    </Menu>
  );
}
