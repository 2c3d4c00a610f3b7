import { expect, test } from "vitest";
import { addressOf, choiceIn, keyVariableFor } from "../../../../app/host/models/addresses.ts";

const compatible = (url: string) => addressOf({ provider: "openai-compatible", model: "m", url, vision: null }, {});

test.each([
  "http://localhost:11434",
  "http://localhost:11434/v1/",
  " HTTP://LocalHost:11434/v1\r\n",
  "http://localhost:11434/v1/chat/completions",
])("%j is the same address", (url) => expect(compatible(url)).toBe("http://localhost:11434/v1"));

test.each(["localhost:11434", "ftp://a.example", "https://me:pw@a.example/v1", "https://a.example/v1?key=pw"])(
  "%s is refused",
  (url) => expect(() => compatible(url)).toThrow(/must begin with http/),
);

test("a key variable serves its own server and no other", () => {
  const env = { ANTHROPIC_API_KEY: "a", OPENAI_API_KEY: "o", GEMINI_API_KEY: "g", OPENROUTER_API_KEY: "r" };
  expect(keyVariableFor("https://api.anthropic.com/v1", env)).toBe("ANTHROPIC_API_KEY");
  expect(keyVariableFor("https://generativelanguage.googleapis.com/v1beta/openai", env)).toBe("GEMINI_API_KEY");
  expect(keyVariableFor("https://openrouter.ai/api/v1", env)).toBe("OPENROUTER_API_KEY");
  for (const other of ["http://api.openai.com/v1", "https://api.openai.com.example/v1", "http://localhost:1/v1"]) {
    expect(keyVariableFor(other, { ...env, ANTREAN_MODEL_API_KEY: "k" })).toBeUndefined();
  }
  const proxied = { ...env, OPENAI_BASE_URL: "https://proxy.example/v1" };
  expect(keyVariableFor("https://proxy.example/v1", proxied)).toBe("OPENAI_API_KEY");
  expect(keyVariableFor("https://api.openai.com/v1", proxied)).toBeUndefined();
});

test("ANTREAN_MODEL_URL moves the compatible provider alone", () => {
  const ANTREAN_MODEL_URL = "http://localhost:1/v1";
  expect(choiceIn({ ANTREAN_MODEL: "OpenAI-Compatible:qwen3:8b\r", ANTREAN_MODEL_URL })).toEqual({
    ...{ provider: "openai-compatible", model: "qwen3:8b", url: ANTREAN_MODEL_URL, vision: null },
  });
  expect(choiceIn({ ANTREAN_MODEL: "anthropic:m", ANTREAN_MODEL_URL })?.url).toBe("https://api.anthropic.com/v1");
  expect(choiceIn({ ANTREAN_MODEL: " " })).toBeUndefined();
});

test.each([
  [{ ANTREAN_MODEL: "gpt-5" }, /^ANTREAN_MODEL cannot.*anthropic, openai, google, or openai-compatible/],
  [{ ANTREAN_MODEL: "openai-compatible:m" }, /^ANTREAN_MODEL_URL cannot.*needs an address/],
  [{ ANTREAN_MODEL: "openai:m", OPENAI_BASE_URL: "nowhere" }, /^OPENAI_BASE_URL cannot/],
  [{ ANTREAN_MODEL: "openai:m", ANTREAN_MODEL_VISION: "maybe" }, /on or off/],
])("%j names the variable at fault", (env, message) => expect(() => choiceIn(env)).toThrow(message));
