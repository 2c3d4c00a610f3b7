import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import { unrecognised } from "../shapes/output.ts";

// `content query` escapes nothing, so anyone who can send a message can write what looks like a column or a row.
// The rows' keys, which are numbers, are therefore asked for apart, and a row is read only where nothing else fits.

const words = defineMessages("rows", {
  changed: {
    en: "The phone's records changed while they were being read. Ask again.",
    id: "Data di ponsel berubah saat sedang dibaca. Minta lagi.",
  },
});

const EMPTY = "No result found.\n";

function changedMeanwhile(): Fault {
  return new Fault("stale", words.changed());
}

/** Each row's key as it was printed, such as `_id=7`, from the answer to a query for key columns alone. */
export function parseKeys(output: string, columns: readonly string[]): string[] {
  if (output === EMPTY) return [];
  const shape = new RegExp(`^Row: \\d+ (${columns.map((column) => `${column}=-?\\d+`).join(", ")})$`);
  return output
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => {
      const key = shape.exec(line)?.[1];
      if (key === undefined) throw unrecognised(`Row: 0 ${columns[0]}=`, line);
      return key;
    });
}

/** For each key, the values of `columns`, or undefined if the text can be read in more than one way. */
export function parseRows(output: string, keys: string[], columns: readonly string[]): (string[] | undefined)[] {
  if (output !== EMPTY && !(output.startsWith("Row: 0 ") && output.endsWith("\n")))
    throw unrecognised("Row: 0", output);
  const text = `\n${output}`;
  const starts = Array.from({ length: keys.length + 1 }, (): number[] => []);
  const end = text.length - 1;
  starts[keys.length]?.push(end);
  for (const { 0: opening, 1: number, index } of text.matchAll(/\nRow: (\d+) /g)) {
    const row = Number(number);
    if (row === keys.length || text.startsWith(`${keys[row]}, `, index + opening.length)) starts[row]?.push(index);
  }
  const marks = columns.map((column) => `, ${column}=`);
  return keys.map((_, row) => {
    const [own = [], next = []] = [starts[row], starts[row + 1]];
    if (own.length === 0 || next.length === 0) throw changedMeanwhile();
    if (own.length > 1 || next.length > 1) return undefined;
    const line = text.slice(own[0], next[0]);
    return marks.every((mark) => line.indexOf(mark) === line.lastIndexOf(mark)) ? cut(line, marks) : undefined;
  });
}

/** The one row of an answer in which only the last column is free text. */
export function parseLoneRow(output: string, columns: readonly string[]): string[] {
  if (output === EMPTY) throw changedMeanwhile();
  if (!output.startsWith("Row: 0 ")) throw unrecognised("Row: 0", output);
  const marks = columns.map((column) => `, ${column}=`);
  return cut(output.slice(0, -1), marks);
}

function cut(line: string, marks: string[]): string[] {
  const values: string[] = [];
  let from = 0;
  for (const mark of marks) {
    const at = line.indexOf(mark, from);
    if (at < 0) throw unrecognised(mark.slice(2), line);
    values.push(line.slice(from, at));
    from = at + mark.length;
  }
  return [...values.slice(1), line.slice(from)];
}
