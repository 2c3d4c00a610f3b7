import type { ReactNode } from "react";
import { routes } from "../../app/api/desktop.ts";
import { shellWords } from "../../core/wording/app/shell.ts";
import { runPageWords, schedulePageWords, workflowPageWords } from "../../core/wording/app/workflows.ts";
import { useWords } from "../state/words.ts";
import { TabbedPage } from "../ui/tabbed-page.tsx";
import { Runs } from "./runs.tsx";
import { Saved } from "./saved.tsx";
import { Schedules } from "./schedules.tsx";

export default function WorkflowsPage(): ReactNode {
  return (
    <TabbedPage
      title={useWords(shellWords).workflows()}
      label={useWords(workflowPageWords).sections()}
      base={routes.workflows}
      tabs={[
        { name: "saved", title: workflowPageWords.saved, Content: Saved },
        { name: "schedules", title: schedulePageWords.title, Content: Schedules },
        { name: "runs", title: runPageWords.title, Content: Runs },
      ]}
    />
  );
}
