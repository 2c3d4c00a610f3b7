import type { Clock } from "../../../core/contract/clock.ts";
import { Fault } from "../../../core/contract/fault.ts";
import type { Collection } from "../../../core/store/collection.ts";
import { newId } from "../../../core/store/ids.ts";
import type { Store } from "../../../core/store/store.ts";
import { memoryWords } from "../../../core/wording/models.ts";
import { type FactView, factSchema } from "../../api/operations/memory.ts";
import { iso } from "../views/time.ts";

// Every fact goes with every request to the model.
const MOST_CHARACTERS = 2500;
const MOST_FACTS = 100;

/** The only thing that conversations share. */
export class Memory {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #facts: Collection<typeof factSchema>;

  constructor(store: Store, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
    this.#facts = store.collection("memory", factSchema);
  }

  list(): FactView[] {
    return this.#facts.all();
  }

  /** An outside agent's conversation never does, whatever its switch says. */
  isUsedBy(conversation: string): boolean {
    const found = this.#store.conversations.get(conversation);
    return found?.owner === null && found.usesMemory;
  }

  factsFor(conversation: string): string[] {
    return this.isUsedBy(conversation) ? this.list().map(({ text }) => text) : [];
  }

  find(text: string): FactView | undefined {
    return this.list().find((fact) => fact.text === text);
  }

  /** `replacing` is the id of the fact whose place the text takes. */
  assertRoomFor(text: string, replacing?: string): void {
    const others = this.list().filter((fact) => fact.id !== replacing && fact.text !== text);
    const characters = others.reduce((sum, fact) => sum + fact.text.length, text.length);
    if (characters > MOST_CHARACTERS || others.length >= MOST_FACTS) {
      throw new Fault("refused", memoryWords.full({ facts: MOST_FACTS, characters: MOST_CHARACTERS }));
    }
  }

  add(text: string): FactView {
    return this.find(text) ?? this.#save(newId("m"), text);
  }

  edit(id: string, text: string): FactView {
    if (!this.#facts.get(id)) throw new Fault("not_found", memoryWords.noFact({ id }));
    return this.#save(id, text);
  }

  delete(id: string): void {
    if (!this.#facts.delete(id)) throw new Fault("not_found", memoryWords.noFact({ id }));
  }

  #save(id: string, text: string): FactView {
    this.assertRoomFor(text, id);
    const fact = { id, text, savedAt: iso(this.#clock.now()) };
    this.#facts.save(id, fact);
    return fact;
  }
}
