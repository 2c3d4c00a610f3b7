import { placeWords, configWords as words } from "../../../core/wording/cli/models.ts";
import { providerWords } from "../../../core/wording/models.ts";
import { fault } from "../../api/connect/failure.ts";
import type { Api } from "../../api/contract.ts";
import { PROVIDERS, parseModelName } from "../../api/model-name.ts";
import type { ModelChoice, ModelView } from "../../api/operations/models.ts";
import type { Cli } from "../cli.ts";
import { type CommandSpec, EXIT } from "../command.ts";
import { oneOf } from "../options.ts";
import { fields, oneLine, paint } from "../terminal/text.ts";

const VISION = { on: true, off: false, auto: null };

interface Change {
  model?: Pick<ModelChoice, "provider" | "model">;
  url?: string;
  vision?: keyof typeof VISION;
  key?: boolean;
  deleteKey?: boolean;
}

function parseModel(text: string): Change["model"] {
  const named = parseModelName(text);
  if (!named) throw fault("usage", providerWords.badName({ providers: PROVIDERS }));
  return named;
}

async function apply(cli: Cli, api: Api, was: ModelView | null, change: Change): Promise<ModelView> {
  const named = change.model ?? was;
  if (!named) throw fault("usage", providerWords.noModel());
  const { provider, model } = named;
  // The address belongs to the provider, and vision to the one model.
  const kept = was?.provider === provider ? was : undefined;
  const url = change.url ?? kept?.url;
  const vision = change.vision ? VISION[change.vision] : kept?.model === model ? kept.vision : null;
  const { readHidden } = await import("../terminal/hidden.ts");
  const key = change.key ? await readHidden(cli, words.keyPrompt()) : change.deleteKey ? null : undefined;
  return api.models.set({ provider, model, url, vision, key });
}

function modelLines(cli: Cli, { provider, model, address, key, seesPictures, fromEnvironment }: ModelView): string[] {
  const name = `${provider}:${model}`;
  const where = key === null ? words.none() : "place" in key ? placeWords[key.place]() : words.variable(key);
  return fields([
    [cli.say(words.model()), fromEnvironment ? cli.say(words.fromEnvironment({ name })) : name],
    [cli.say(words.address()), address],
    [cli.say(words.key()), cli.say(where)],
    [cli.say(words.vision()), cli.say(seesPictures ? words.yes() : words.no())],
  ]);
}

export const config: CommandSpec<Change & { test?: boolean; clear?: boolean }, []> = {
  usage: "config",
  about: words.about(),
  examples: [
    "config --model anthropic:claude-sonnet-5 --key --test",
    "config --model openai-compatible:qwen3:8b --url http://localhost:11434/v1 --test",
  ],
  options: [
    { flags: "--model <provider:model>", about: words.modelFlag(), parse: parseModel },
    { flags: "--url <address>", about: words.urlFlag() },
    { flags: "--key", about: words.keyFlag(), conflicts: ["deleteKey"] },
    { flags: "--delete-key", about: words.deleteKeyFlag() },
    {
      flags: "--vision <choice>",
      about: words.visionFlag(),
      parse: (text) => oneOf("--vision", text, Object.keys(VISION)),
    },
    { flags: "--test", about: words.testFlag() },
    { flags: "--clear", about: words.clearFlag(), conflicts: ["model", "url", "key", "deleteKey", "vision", "test"] },
  ],
  async run(cli, { test, clear, ...change }) {
    const api = await cli.api();
    if (clear) {
      await api.models.clear();
      return cli.tell({ model: null }, words.cleared());
    }
    const was = await api.models.get();
    const model = Object.keys(change).length > 0 ? await apply(cli, api, was, change) : was;
    if (!model && test) throw fault("refused", providerWords.noModel());
    if (!model) return cli.tell({ model }, providerWords.noModel());
    const result = test ? await api.models.test() : undefined;
    cli.print({ model, test: result }, () => [
      ...modelLines(cli, model),
      ...(result ? [paint(result.ok ? "green" : "red", oneLine(result.message))] : []),
    ]);
    return result?.ok === false ? EXIT.failed : EXIT.done;
  },
};
