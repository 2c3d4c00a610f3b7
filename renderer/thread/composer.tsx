import { ArrowUp, ScanLine, SquareSlash, X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { TaskView } from "../../app/api/task.ts";
import { isActive } from "../../app/api/vocabulary.ts";
import { composerWords } from "../../core/wording/app/conversations.ts";
import { useAction } from "../data/action.ts";
import { api } from "../data/api.ts";
import { useConversation } from "../data/queries.ts";
import { PhonePicker } from "../phone/picker.tsx";
import { savedText } from "../state/store.ts";
import { isAssistant, openConversation } from "../state/window.ts";
import { useWords } from "../state/words.ts";
import { ActionButton, Button } from "../ui/button.tsx";
import { Form } from "../ui/form.tsx";
import { GrowingText } from "../ui/growing-text.tsx";
import { dataAddress, Thumbnail } from "../ui/picture.tsx";
import { StartWorkflow } from "../workflows/entries.tsx";
import { type Capture, requestKeyOf, useCapture, useDraft, usePhoneChoice } from "./draft.ts";
import { Hints, MAX_REQUEST } from "./hints.tsx";
import { ToolDialog } from "./tool-dialog.tsx";

/** A slash alone, or with what looks like a tool's name. A path such as `/sdcard` is ordinary text. */
const TOOL_SHORTCUT = /^\s*\/([a-z]+(?:_[a-z]+)+)?\s*$/i;

/** `conversation` is "" for one that the first request will begin. */
export function Composer({ conversation }: { conversation: string }): ReactNode {
  const words = useWords(composerWords);
  const [text, setText] = useDraft(conversation);
  const [capture, setCapture] = useCapture(conversation);
  const [phone, pickPhone] = usePhoneChoice(conversation);
  // While the tools are open, the name that they were opened with.
  const [toolName, setToolName] = useState<string>();
  const status = useConversation(conversation).data?.status;
  const box = useRef<HTMLTextAreaElement>(null);
  const target = { conversation: conversation || undefined, device: phone?.id, detach: true };
  const canSend = text.trim() !== "" && text.length <= MAX_REQUEST;

  useEffect(() => {
    setToolName(undefined);
    // Someone who walks the list of conversations by keyboard keeps their place in it.
    if (!document.activeElement?.matches("nav a:focus-visible")) focusEnd();
    if (isAssistant) addEventListener("focus", focusEnd);
    return () => removeEventListener("focus", focusEnd);

    function focusEnd(): void {
      if (document.activeElement === box.current) return;
      box.current?.focus({ preventScroll: true });
      box.current?.setSelectionRange(MAX_REQUEST, MAX_REQUEST);
    }
  }, [conversation]);

  function started(task: TaskView): void {
    if (conversation) pickPhone("");
    else openConversation(task.conversation.id);
  }

  function opensTools(typed: string): boolean {
    const shortcut = TOOL_SHORTCUT.exec(typed);
    if (!shortcut) return false;
    setText("");
    setToolName(shortcut[1]?.toLowerCase() ?? "");
    return true;
  }

  const send = useAction(async () => {
    const screens = capture ? [capture.id] : [];
    const task = await api.tasks.run({ ...target, request: text, screens, requestKey: requestKeyOf(conversation) });
    // Whatever was typed meanwhile stays.
    const typed = savedText(`draft:${conversation}`).get();
    setText(typed.startsWith(text) ? typed.slice(text.length) : typed);
    setCapture();
    started(task);
  });

  return (
    <div className="@container mx-auto w-full max-w-3xl shrink-0 px-(--gutter) pt-2">
      <Form
        onSubmit={() => canSend && !opensTools(text) && send.run()}
        className="rounded-xl border border-edge bg-raised shadow-card has-[textarea:focus]:border-accent"
      >
        {capture && <Attached capture={capture} onRemove={() => setCapture()} />}
        <GrowingText
          ref={box}
          aria-label={words.request()}
          placeholder={status && isActive(status) ? words.followUp() : words.placeholder()}
          className="block w-full px-3 pt-2.5 pb-1 text-base outline-none"
          value={text}
          onChange={({ target: { value } }) => (!text && opensTools(value)) || setText(value)}
        />
        <div className="flex items-center gap-0.5 p-1.5">
          <PhonePicker conversation={conversation} />
          <ActionButton
            look="quiet"
            icon={ScanLine}
            disabled={phone?.state !== "online"}
            action={async () => phone && setCapture(await api.screen.capture({ device: phone.id }))}
          >
            <span className="@max-sm:sr-only">{words.attach()}</span>
          </ActionButton>
          <Button look="quiet" icon={SquareSlash} label={words.tools()} onClick={() => setToolName("")} />
          <StartWorkflow conversation={conversation} device={phone?.id} onStarted={started} />
          <Button
            type="submit"
            look="primary"
            icon={ArrowUp}
            label={words.send()}
            className="ml-auto"
            disabled={!canSend || send.disabled}
          />
        </div>
      </Form>
      <Hints
        text={text}
        status={status}
        onPick={(suggestion) => {
          setText(suggestion);
          box.current?.focus();
        }}
      />

      {toolName !== undefined && (
        <ToolDialog name={toolName} target={target} onStarted={started} onClose={() => setToolName(undefined)} />
      )}
    </div>
  );
}

function Attached({ capture, onRemove }: { capture: Capture; onRemove(): void }): ReactNode {
  const words = useWords(composerWords);
  return (
    <div className="mx-2 mt-2 flex w-fit items-center gap-2.5 rounded-lg bg-hover p-1.5">
      <Thumbnail source={dataAddress(capture)} label={words.attached()} className="h-14 w-7" />
      <p>
        <span className="block font-medium">{words.attached()}</span>
        <span className="text-xs text-soft">{words.attachedHint()}</span>
      </p>
      <Button look="quiet" icon={X} label={words.detach()} onClick={onRemove} />
    </div>
  );
}
