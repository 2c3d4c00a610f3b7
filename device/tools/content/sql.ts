// `content` takes no selection arguments, so every value becomes a literal of SQLite here.

export function literal(value: string | number): string {
  return typeof value === "number" ? String(value) : `'${value.replaceAll("'", "''")}'`;
}

export function allOf(...conditions: (string | false | undefined)[]): string {
  const present = conditions.filter(Boolean);
  return present.length === 0 ? "1 = 1" : present.map((condition) => `(${condition})`).join(" AND ");
}

export function anyOf(conditions: string[]): string {
  return conditions.length === 0 ? "1 = 0" : conditions.map((condition) => `(${condition})`).join(" OR ");
}

/** Without case or accents. */
export function fold(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
}

let accented: Map<string, string[]> | undefined;

function spellingsOf(character: string): string {
  accented ??= Map.groupBy(
    Array.from({ length: 0x180 - 0xc0 }, (_, at) => String.fromCharCode(0xc0 + at)),
    fold,
  );
  const plain = fold(character);
  const forms = [character, plain, plain.toUpperCase(), character.toUpperCase(), character.toLowerCase()];
  const spellings = new Set([...forms, ...(accented.get(plain) ?? [])].filter((form) => [...form].length === 1));
  return spellings.size > 1 || "*?[".includes(character) ? `[${[...spellings].join("")}]` : character;
}

/** Each word is somewhere in one of the columns. SQLite's LIKE ignores case only in ASCII, so this spells it out. */
export function hasWords(columns: string[], query: string): string {
  const patterns =
    query
      .normalize()
      .match(/\S+/g)
      ?.map((word) => literal(`*${[...word].map(spellingsOf).join("")}*`)) ?? [];
  return allOf(...patterns.map((pattern) => anyOf(columns.map((column) => `${column} GLOB ${pattern}`))));
}

/** A telephone number without what people put between its digits. */
export function digitsOf(column: string): string {
  return [..."- ().+\u00a0"].reduce((inner, mark) => `replace(${inner}, '${mark}', '')`, column);
}
