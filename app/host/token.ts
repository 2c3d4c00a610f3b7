import { hash, randomBytes } from "node:crypto";

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Tokens are kept and compared as digests, so that neither the database nor a timing gives one away. */
export function digestOf(token: string): string {
  return hash("sha256", token);
}
