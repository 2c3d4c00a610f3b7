import { Fault, reasonOf } from "../../../core/contract/fault.ts";
import { providerWords as words } from "../../../core/wording/models.ts";
import { PROVIDERS, type ProviderName, parseModelName } from "../../api/model-name.ts";
import type { ModelChoice } from "../../api/operations/models.ts";

interface Service {
  provider: ProviderName;
  address?: string;
  /** Names another address, to which the key variables then belong. */
  addressVariable?: string;
  keyVariables: string[];
}

export const OPENROUTER = "https://openrouter.ai/api/v1";

/** A provider's first row gives its default address. A key variable is used for the address of its row alone. */
const SERVICES: Service[] = [
  {
    provider: "anthropic",
    address: "https://api.anthropic.com/v1",
    addressVariable: "ANTHROPIC_BASE_URL",
    keyVariables: ["ANTHROPIC_API_KEY"],
  },
  {
    provider: "openai",
    address: "https://api.openai.com/v1",
    addressVariable: "OPENAI_BASE_URL",
    keyVariables: ["OPENAI_API_KEY"],
  },
  {
    provider: "google",
    address: "https://generativelanguage.googleapis.com/v1beta",
    addressVariable: "GOOGLE_GEMINI_BASE_URL",
    keyVariables: ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"],
  },
  {
    provider: "openai-compatible",
    addressVariable: "ANTREAN_MODEL_URL",
    keyVariables: ["ANTREAN_MODEL_API_KEY", "OPENAI_COMPATIBLE_API_KEY"],
  },
  { provider: "openai-compatible", address: OPENROUTER, keyVariables: ["OPENROUTER_API_KEY"] },
  { provider: "openai-compatible", address: "https://api.minimax.io/v1", keyVariables: ["MINIMAX_API_KEY"] },
];

/** One spelling for each address, also for one that was copied with its endpoint or without its version. */
function normalAddress(provider: ProviderName, text: string): string {
  const url = URL.parse(text.trim());
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new Fault("usage", words.badAddress());
  }
  const path = url.pathname.replace(/\/+$/, "");
  const base = path.replace(/\/(chat\/completions|responses|messages)$/, "");
  return url.origin + (path === "" ? (provider === "google" ? "/v1beta" : "/v1") : base);
}

export function addressOf({ provider, url }: ModelChoice, env: NodeJS.ProcessEnv): string {
  if (url !== null) return normalAddress(provider, url);
  const { address, addressVariable = "" } = SERVICES.find((service) => service.provider === provider) ?? {};
  const named = fromVariable(env, addressVariable, (text) => normalAddress(provider, text)) ?? address;
  if (named === undefined) throw new Fault("usage", words.needsAddress());
  return named;
}

/** The variable that holds a key for this address's server, if one is set. */
export function keyVariableFor(address: string, env: NodeJS.ProcessEnv): string | undefined {
  const { origin } = new URL(address);
  return SERVICES.filter((service) => {
    const own = env[service.addressVariable ?? ""]?.trim() || service.address;
    return URL.parse(own ?? "")?.origin === origin;
  })
    .flatMap(({ keyVariables }) => keyVariables)
    .find((variable) => env[variable]?.trim());
}

/** The model that `ANTREAN_MODEL` names, if it is set. */
export function choiceIn(env: NodeJS.ProcessEnv): ModelChoice | undefined {
  const named = fromVariable(env, "ANTREAN_MODEL", (text) => {
    const parsed = parseModelName(text);
    if (!parsed) throw new Fault("usage", words.badName({ providers: PROVIDERS }));
    return parsed;
  });
  if (!named) return undefined;
  const vision = fromVariable(env, "ANTREAN_MODEL_VISION", (text) => {
    if (!/^(on|off)$/i.test(text)) throw new Fault("usage", words.notOnOrOff());
    return text.toLowerCase() === "on";
  });
  if (named.provider === "openai-compatible" && !env.ANTREAN_MODEL_URL?.trim()) {
    throw new Fault("usage", words.badVariable({ variable: "ANTREAN_MODEL_URL", problem: words.needsAddress() }));
  }
  const choice = { ...named, url: null, vision: vision ?? null };
  return { ...choice, url: addressOf(choice, env) };
}

function fromVariable<Value>(
  env: NodeJS.ProcessEnv,
  variable: string,
  read: (text: string) => Value,
): Value | undefined {
  const text = env[variable]?.trim();
  try {
    return text ? read(text) : undefined;
  } catch (error) {
    throw new Fault("usage", words.badVariable({ variable, problem: reasonOf(error) }));
  }
}
