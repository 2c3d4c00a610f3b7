import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { TaskView } from "../../app/api/task.ts";
import { trailWords } from "../../core/wording/app/tasks.ts";
import { api } from "../data/api.ts";
import { saveFile } from "../state/window.ts";
import { useWords } from "../state/words.ts";
import { ActionButton } from "../ui/button.tsx";
import { dataAddress, Picture } from "../ui/picture.tsx";

export function Attachments({ attachments, label }: Pick<TaskView, "attachments"> & { label: string }): ReactNode {
  const words = useWords(trailWords);
  if (attachments.length === 0) return null;
  const save = async (attachment: string): Promise<void> =>
    saveFile(attachment, dataAddress(await api.attachments.get({ attachment })));
  return (
    <figure className="flex flex-col gap-1">
      <div className="flex flex-wrap gap-2">
        {attachments.map(({ id, mediaType }) =>
          mediaType.startsWith("image/") ? (
            <Picture key={id} attachment={id} label={label} className="h-31 w-14" />
          ) : (
            <ActionButton key={id} icon={Download} action={() => save(id)}>
              {words.file({ type: mediaType })}
            </ActionButton>
          ),
        )}
      </div>
      <figcaption className="text-xs text-soft">{label}</figcaption>
    </figure>
  );
}
