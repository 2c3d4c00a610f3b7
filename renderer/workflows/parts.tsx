import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { Ellipsis } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { WorkflowView } from "../../app/api/operations/workflows.ts";
import { commonWords } from "../../core/wording/app/common.ts";
import { workflowPageWords } from "../../core/wording/app/workflows.ts";
import { useAction } from "../data/action.ts";
import { api } from "../data/api.ts";
import { saveFile } from "../state/window.ts";
import { useWords } from "../state/words.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, Menu } from "../ui/overlays.tsx";
import { Refusal } from "../ui/states.tsx";
import { Paragraph, revealed } from "../ui/text.tsx";

/** Read afresh on each opening, since a repair or a stored secret changes it with no event of this topic. */
export function useWorkflows(): UseQueryResult<WorkflowView[]> {
  return useQuery({ queryKey: ["workflows"], queryFn: () => api.workflows.list(), refetchOnMount: "always" });
}

export function download(name: string, text: string): void {
  // Never as HTML, so that the address cannot be opened as a page of this origin.
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  saveFile(name, address);
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function Check({ children, ...rest }: ComponentProps<"input">): ReactNode {
  return (
    <label className="flex min-h-6 items-center gap-2">
      <input type="checkbox" className="size-3.5 shrink-0 accent-solid" {...rest} />
      {children}
    </label>
  );
}

export function Choice({ label, ...rest }: ComponentProps<"select"> & { label: string }): ReactNode {
  return (
    <label className="flex min-w-0 flex-1 flex-col gap-1">
      <span className="caption">{label}</span>
      <select className="field" {...rest} />
    </label>
  );
}

export function RowMenu({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const label = useWords(workflowPageWords).more({ name: revealed(name) });
  return (
    <Menu align="end" trigger={<Button look="quiet" icon={Ellipsis} label={label} />}>
      {children}
    </Menu>
  );
}

export function DialogButtons({ onCancel, children }: { onCancel(): void; children: ReactNode }): ReactNode {
  return (
    <div className="flex justify-end gap-2">
      <Button onClick={onCancel}>{useWords(commonWords).cancel()}</Button>
      {children}
    </div>
  );
}

export function DeleteDialog(props: { name: string; remove(): Promise<unknown>; onClose(): void }): ReactNode {
  const { name, remove, onClose } = props;
  const words = useWords(workflowPageWords);
  const removing = useAction(() => remove().then(onClose), true);
  return (
    <Dialog title={words.delete()} onClose={onClose}>
      <Paragraph>{words.deleteBody({ name })}</Paragraph>
      <Refusal error={removing.error} />
      <DialogButtons onCancel={onClose}>
        <Button look="danger" disabled={removing.disabled} onClick={() => removing.run()}>
          {words.delete()}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
