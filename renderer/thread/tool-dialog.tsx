import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { lazy, type ReactNode, useState } from "react";
import type { ToolView } from "../../app/api/operations/tools.ts";
import type { TaskView } from "../../app/api/task.ts";
import { composerWords } from "../../core/wording/app/conversations.ts";
import { useAction } from "../data/action.ts";
import { api } from "../data/api.ts";
import { useWords } from "../state/words.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/overlays.tsx";
import { matches, Picker, PickerItem } from "../ui/picker.tsx";

import { Boundary, Loaded, Refusal } from "../ui/states.tsx";
import { RiskBadge } from "../ui/status.tsx";

// Only the form comes late: the list must be there at once, to take the keys that follow the slash.
const SchemaForm = lazy(() => import("../ui/schema-form.tsx"));

interface ToolDialogProps {
  /** The tool to open. If this phone has none of that name, it is searched for in the list. */
  name: string;
  target: { conversation?: string; device?: string; detach: boolean };
  onStarted(task: TaskView): void;
  onClose(): void;
}

/** Any tool of the catalogue, as a form made from its schema. */
export function ToolDialog(props: ToolDialogProps): ReactNode {
  const words = useWords(composerWords);
  const { device } = props.target;
  const tools = useQuery({ queryKey: ["tools", device], queryFn: () => api.tools.list({ device }), gcTime: 0 });
  // Only the name is kept, so that the form follows the list into another language.
  const [chosen, choose] = useState(props.name);
  const tool = tools.data?.find(({ name, unsupported }) => name === chosen && unsupported === null);
  return (
    <Dialog title={tool?.name ?? words.tools()} bare={!tool} onClose={props.onClose}>
      {tool ? (
        <ToolForm {...props} tool={tool} onBack={() => choose("")} />
      ) : (
        <ToolList tools={tools} sought={chosen} onPick={choose} />
      )}
    </Dialog>
  );
}

interface ToolListProps {
  tools: UseQueryResult<ToolView[]>;
  sought: string;
  onPick(name: string): void;
}

function ToolList({ tools, sought, onPick }: ToolListProps): ReactNode {
  const words = useWords(composerWords);
  const [search, setSearch] = useState(sought);
  const byName = (tool: ToolView): number => Number(matches(tool.name, search));
  return (
    <Picker label={words.findTool()} search={search} onSearch={setSearch} loading={!tools.data}>
      <Loaded query={tools}>
        {(all) =>
          all
            .filter(({ name, description, example }) => matches(`${name} ${description} ${example ?? ""}`, search))
            .sort((a, b) => byName(b) - byName(a))
            .map((tool) => (
              <PickerItem
                key={tool.name}
                value={tool.name}
                disabled={tool.unsupported !== null}
                onSelect={() => onPick(tool.name)}
              >
                <div className="min-w-0 flex-1">
                  <code className="text-xs font-semibold">{tool.name}</code>
                  <p className="truncate text-xs text-soft">{tool.unsupported ?? tool.description}</p>
                </div>
                <RiskBadge risk={tool.risk} />
              </PickerItem>
            ))
        }
      </Loaded>
    </Picker>
  );
}

function ToolForm({
  tool,
  target,
  onStarted,
  onClose,
  onBack,
}: ToolDialogProps & { tool: ToolView; onBack(): void }): ReactNode {
  const words = useWords(composerWords);
  const call = useAction(async (input: Record<string, unknown>) => {
    onStarted(await api.tasks.call({ ...target, tool: tool.name, input }));
    onClose();
  }, true);
  return (
    <>
      <p className="text-soft">{tool.description}</p>
      <Boundary>
        <SchemaForm schema={tool.input} onSubmit={call.run}>
          <Refusal error={call.error} />
          <div className="flex items-center gap-2">
            <Button type="submit" look="primary" disabled={call.disabled}>
              {words.runTool()}
            </Button>
            <Button className="mr-auto" onClick={onBack}>
              {words.allTools()}
            </Button>
            <RiskBadge risk={tool.risk} />
          </div>
        </SchemaForm>
      </Boundary>
    </>
  );
}
