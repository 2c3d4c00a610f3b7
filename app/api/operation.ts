import { oc } from "@orpc/contract";
import { z } from "zod";

export interface OperationMeta {
  /** An agent's token may call it, on its own conversations. Everything else is the operator's alone. */
  agents?: true;
}

/**
 * An operation that fails throws an `ORPCError` whose message is one line with the remedy, and whose code is
 * BAD_REQUEST (wrong usage), NOT_FOUND, CONFLICT (refused or failed), UNAUTHORIZED or FORBIDDEN.
 */
export const operatorOnly = oc.$meta<OperationMeta>({});
export const anyCaller = operatorOnly.meta({ agents: true });

export const id = z.string().min(1).max(200);
export const time = z.iso.datetime();
export const language = z.enum(["en", "id"]);
