import type { Api } from "../../app/api/contract.ts";
import type { DeviceView } from "../../app/api/operations/devices.ts";
import { useConversation, useDevices } from "../data/queries.ts";
import { createStore, savedText, useSavedText, useStore } from "../state/store.ts";

// Each takes a conversation's id, or "" for the one that is not yet begun.

export type Capture = Awaited<ReturnType<Api["screen"]["capture"]>>;

/** Never written to disk: like the host's copy, an attached screen lasts only until it is sent. */
const captures = createStore<Record<string, Capture | undefined>>({});

export function useCapture(conversation: string): [Capture | undefined, (capture?: Capture) => void] {
  return [useStore(captures)[conversation], (capture) => captures.set({ ...captures.get(), [conversation]: capture })];
}

export function useDraft(conversation: string): [string, (text: string) => void] {
  const [text, setText] = useSavedText(`draft:${conversation}`);
  function change(next: string): void {
    savedText(`request-key:${conversation}`).set("");
    setText(next);
  }
  return [text, change];
}

/** The same until the draft changes, so that sending again after a lost answer starts nothing twice. */
export function requestKeyOf(conversation: string): string {
  const key = savedText(`request-key:${conversation}`);
  if (!key.get()) key.set(crypto.randomUUID());
  return key.get();
}

export function forgetDraft(conversation: string): void {
  for (const kind of ["draft", "request-key", "phone"]) savedText(`${kind}:${conversation}`).set("");
}

/** The phone that the next request goes to: the one picked, else the conversation's, else the only one. */
export function usePhoneChoice(conversation: string): [DeviceView | undefined, (id: string) => void] {
  const [picked, pick] = useSavedText(`phone:${conversation}`);
  const remembered = useConversation(conversation).data?.device;
  const devices = useDevices().data?.devices ?? [];
  const online = devices.filter(({ state }) => state !== "offline");
  const candidates = online.length > 0 ? online : devices;
  const only = candidates.length === 1 && !remembered ? candidates[0] : undefined;
  return [devices.find(({ id }) => id === picked) ?? devices.find(({ id }) => id === remembered) ?? only, pick];
}
