import { addAbortListener } from "node:events";

/**
 * Brings a conversation's requests to the host in the order made. Calls share one socket and so keep their own order,
 * but the others go over HTTP, and could overtake them or be overtaken.
 */
export class Order {
  #allAnswered: Promise<void> = Promise.resolve();
  #callsMayGo: Promise<void> = this.#allAnswered;

  call<Answer>(request: () => Promise<Answer>, signal?: AbortSignal): Promise<Answer> {
    return this.#after(this.#callsMayGo, request, signal);
  }

  alone<Answer>(request: () => Promise<Answer>, signal?: AbortSignal): Promise<Answer> {
    const answer = this.#after(this.#allAnswered, request, signal);
    this.#callsMayGo = this.#allAnswered;
    return answer;
  }

  /** An abort while it waits means that it is never sent. */
  #after<Answer>(earlier: Promise<void>, request: () => Promise<Answer>, signal?: AbortSignal): Promise<Answer> {
    const promise = new Promise<Answer>((resolve, reject) => {
      const listener = signal && addAbortListener(signal, () => reject(signal.reason));
      void earlier.then(() => {
        listener?.[Symbol.dispose]();
        if (signal?.aborted) reject(signal.reason);
        else resolve(request());
      });
    });
    this.#allAnswered = Promise.allSettled([this.#allAnswered, promise]).then(() => {});
    return promise;
  }
}
