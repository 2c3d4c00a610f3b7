import type { ReactNode } from "react";
import type { TaskView } from "../../app/api/task.ts";
import { taskWords } from "../../core/wording/app/tasks.ts";
import { useWords } from "../state/words.ts";
import { Text } from "../ui/text.tsx";

export function Principal({ principal: { kind, name = "" } }: Pick<TaskView, "principal">): ReactNode {
  const words = useWords(taskWords);
  return <Text>{kind === "person" ? words.you() : words[kind]({ name })}</Text>;
}
