import { faker } from "@faker-js/faker/locale/en";
import { Fault } from "../../contract/fault.ts";
import { runWords } from "../../wording/flows.ts";

const count = (value: unknown): number => Math.min(Number(value ?? 8), 10_000);

// Maestro's faker is Java's Datafaker. These are its names that faker-js spells otherwise.
const PROVIDERS: Record<string, string> = { name: "person", address: "location", phoneNumber: "phone" };
const METHODS: Record<string, (...values: unknown[]) => unknown> = {
  "name.name": () => faker.person.fullName(),
  "name.username": () => faker.internet.username(),
  "internet.emailAddress": () => faker.internet.exampleEmail().toLowerCase(),
  "internet.uuid": () => faker.string.uuid(),
  "address.cityName": () => faker.location.city(),
  "phoneNumber.phoneNumber": () => faker.phone.number(),
  "phoneNumber.cellPhone": () => faker.phone.number(),
  "finance.creditCard": () => faker.finance.creditCardNumber(),
  "color.name": () => faker.color.human(),
  "text.text": (length) => faker.string.alpha({ length: count(length), casing: "lower" }),
  "number.digits": (length) => faker.string.numeric(count(length)),
  "number.randomNumber": (length) => faker.string.numeric({ length: count(length), allowLeadingZeros: false }),
  "number.randomDigit": () => faker.number.int(9),
  "number.numberBetween": (min, max) =>
    faker.number.int({ min: Number(min), max: Math.max(Number(max) - 1, Number(min)) }),
};

/** Made-up data. The same seed and time give the same value. */
export function fake(seed: number[], now: number, provider: string, method: string, values: unknown[]): unknown {
  faker.seed(seed);
  faker.setDefaultRefDate(now);
  if (method !== "expression") return generate(provider, method, values);
  return String(values[0]).replace(/#\{(\w+)\.(\w+)([^{}]*)\}/g, (_all, from: string, name: string, rest: string) => {
    const quoted = Array.from(rest.matchAll(/'([^']*)'/g), ([, value]) => value);
    return String(
      generate(
        from.replace(/^./, (first) => first.toLowerCase()),
        name,
        quoted,
      ),
    );
  });
}

function generate(provider: string, method: string, values: unknown[]): unknown {
  const name = `${provider}.${method}`;
  if (METHODS[name]) return METHODS[name](...values);
  const module = Object.getOwnPropertyDescriptor(faker, PROVIDERS[provider] ?? provider)?.value;
  const own = Object.getOwnPropertyDescriptor(module ?? {}, method)?.value;
  // The two libraries' arguments mean different things, and this runs outside the sandbox.
  if (typeof own !== "function" || provider.startsWith("_") || values.length > 0) {
    throw new Fault("unsupported", runWords.noFake({ name: `${name}(${values.map(() => "…")})` }));
  }
  return own();
}
