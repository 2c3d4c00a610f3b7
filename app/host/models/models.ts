import { Fault } from "../../../core/contract/fault.ts";
import type { Collection } from "../../../core/store/collection.ts";
import type { Store } from "../../../core/store/store.ts";
import { providerWords as words } from "../../../core/wording/models.ts";
import { type ModelChoice, type ModelView, modelChoice } from "../../api/operations/models.ts";
import { addressOf, choiceIn, keyVariableFor } from "./addresses.ts";
import type { ProviderModel } from "./providers.ts";
import type { Vault } from "./vault.ts";

export interface OpenModel {
  /** PROVIDER:MODEL. */
  name: string;
  model: ProviderModel;
  vision: boolean;
}

const TEXT_ONLY = /^(gpt-3\.5|gpt-4$|gpt-4-0|gpt-oss|o[13]-mini)/;
const KEY = /^[!-~]+$/;

/** The model that the person chose, and its key. A key is filed under its address, and so is found for no other. */
export class Models {
  readonly #stored: Collection<typeof modelChoice>;
  readonly #keys: Vault;
  readonly #env: NodeJS.ProcessEnv;
  #fromEnvironment: ModelChoice | undefined;
  #opened: Promise<OpenModel> | undefined;

  constructor(store: Store, keys: Vault, env: NodeJS.ProcessEnv) {
    this.#stored = store.collection("model", modelChoice);
    this.#keys = keys;
    this.#env = env;
    this.#fromEnvironment = choiceIn(env);
  }

  get isSet(): boolean {
    return this.#choice !== undefined;
  }

  get #choice(): ModelChoice | undefined {
    return this.#fromEnvironment ?? this.#stored.get("chosen");
  }

  view(): ModelView | null {
    const choice = this.#choice;
    return choice ? this.#viewOf(choice) : null;
  }

  async set({ key, ...given }: ModelChoice & { key?: string | null }): Promise<ModelView> {
    const address = addressOf(given, this.#env);
    // A compatible server has no address of its own to fall back on, once the variable that named it is gone.
    const keepsAddress = given.url !== null || given.provider === "openai-compatible";
    const choice = { ...given, url: keepsAddress ? address : null };
    if (key && !KEY.test(key)) throw new Fault("usage", words.badKey());
    if (key) await this.#keys.save(address, key);
    if (key === null) await this.#keys.delete(address);
    this.#forget();
    this.#stored.save("chosen", choice);
    return this.#viewOf(choice);
  }

  async clear(): Promise<void> {
    for (const { name } of this.#keys.labels()) await this.#keys.delete(name);
    this.#forget();
    this.#stored.delete("chosen");
  }

  /** Loads the provider's package and reads the key, once for each choice. */
  open(): Promise<OpenModel> {
    this.#opened ??= this.#open().catch((error) => {
      this.#opened = undefined;
      throw error;
    });
    return this.#opened;
  }

  async #open(): Promise<OpenModel> {
    const view = this.view();
    if (!view) throw new Fault("refused", words.noModel());
    const { provider, model, address, seesPictures, key: source } = view;
    if (!source && provider !== "openai-compatible") throw new Fault("refused", words.noKey({ address }));
    const key = source && "variable" in source ? this.#keyIn(source.variable) : await this.#keys.read(address);
    const { openModel } = await import("./providers.ts");
    const opened = await openModel(provider, { model, address, key });
    return { name: `${provider}:${model}`, model: opened, vision: seesPictures };
  }

  #keyIn(variable: string): string {
    const key = this.#env[variable]?.trim() ?? "";
    if (!KEY.test(key)) throw new Fault("usage", words.badVariable({ variable, problem: words.badKey() }));
    return key;
  }

  #viewOf(choice: ModelChoice): ModelView {
    const address = addressOf(choice, this.#env);
    const saved = this.#keys.label(address);
    const variable = keyVariableFor(address, this.#env);
    return {
      ...choice,
      address,
      seesPictures: choice.vision ?? (choice.provider !== "openai-compatible" && !TEXT_ONLY.test(choice.model)),
      fromEnvironment: choice === this.#fromEnvironment,
      // A saved key comes first, so that a wrong variable can be mended without ending the host.
      key: saved ? { place: saved.place } : variable ? { variable } : null,
    };
  }

  #forget(): void {
    this.#fromEnvironment = undefined;
    this.#opened = undefined;
  }
}
