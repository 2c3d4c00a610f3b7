import { useMutation } from "@tanstack/react-query";
import { toast } from "../ui/toasts.tsx";
import { messageOf, useOnline } from "./api.ts";

interface Action<Input> {
  run(input: Input): void;
  pending: boolean;
  /** It is in flight, or there is no host to take it. */
  disabled: boolean;
  error: string | undefined;
}

export function report(error: unknown): void {
  toast(messageOf(error), "bad");
}

/** Asks the host for something. A refusal is shown as a toast, unless the caller shows `error` `inPlace`. */
export function useAction<Input = void>(work: (input: Input) => Promise<unknown>, inPlace = false): Action<Input> {
  const online = useOnline();
  const { mutate, isPending, error } = useMutation({ mutationFn: work, onError: inPlace ? undefined : report });
  const disabled = isPending || !online;
  return {
    run: (input) => (disabled ? undefined : mutate(input)),
    pending: isPending,
    disabled,
    error: error ? messageOf(error) : undefined,
  };
}
