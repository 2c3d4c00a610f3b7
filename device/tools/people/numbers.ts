import { digitsOf } from "../content/sql.ts";

// Enough to tell subscribers apart, and few enough that +62 812… and 0812… agree.
const SIGNIFICANT_DIGITS = 9;
const SHORTEST_SUBSCRIBER = 7;

export function isNumber(text: string): boolean {
  return /^[+(]*[\d*#][\d*#\s().,;-]*$/.test(text) && /\d/.test(text);
}

/** What is dialled: without spaces, dashes and brackets. */
export function dialled(number: string): string {
  return number.replace(/[^\d+*#,;]/g, "");
}

export function digitsIn(text: string): string {
  return text.replace(/\D/g, "");
}

/** The digits that stay the same however a number is written. */
export function tailOf(number: string): string {
  return digitsIn(number).replace(/^0+/, "").slice(-SIGNIFICANT_DIGITS);
}

/** The SQL for a column that holds this number. A short code must match whole. */
export function sameNumber(column: string, number: string): string {
  const tail = tailOf(number);
  return `${digitsOf(column)} GLOB '${tail.length < SHORTEST_SUBSCRIBER ? digitsIn(number) : `*${tail}`}'`;
}
