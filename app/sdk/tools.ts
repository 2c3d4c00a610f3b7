import type { ToolTypes } from "../api/tool-types.generated.ts";

export type ToolName = keyof ToolTypes;
export type ToolInput<Name extends ToolName> = ToolTypes[Name]["input"];
export type ToolOutput<Name extends ToolName> = ToolTypes[Name]["output"];

export interface Abortable {
  /** Aborting an action stops its task. Aborting a wait stops nothing. */
  signal?: AbortSignal;
}

/** The input may be left out where the tool requires no field. */
export type CallArguments<Name extends ToolName> =
  Record<never, never> extends ToolInput<Name>
    ? [input?: ToolInput<Name>, options?: Abortable]
    : [input: ToolInput<Name>, options?: Abortable];

export interface Caller {
  call<Name extends ToolName>(tool: Name, ...rest: CallArguments<Name>): Promise<ToolOutput<Name>>;
}
