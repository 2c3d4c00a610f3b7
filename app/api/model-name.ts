// This file imports nothing, so that any view can load it for free.

export const PROVIDERS = ["anthropic", "openai", "google", "openai-compatible"] as const;
export type ProviderName = (typeof PROVIDERS)[number];

/** Reads PROVIDER:MODEL. The model's own name may hold colons, as Ollama's do. */
export function parseModelName(text: string): { provider: ProviderName; model: string } | undefined {
  const [, name = "", model] = /^\s*([\w-]+)\s*:\s*(\S.*?)\s*$/.exec(text) ?? [];
  const provider = PROVIDERS.find((each) => each === name.toLowerCase());
  return provider && model ? { provider, model } : undefined;
}
