import type { Origin } from "../../../contract/planner.ts";
import type { Catalogue, ToolCall } from "../../../contract/tool.ts";
import { sourceWords } from "../../../wording/model.ts";
import type { Context } from "../context.ts";

export class Guard {
  readonly #catalogue: Catalogue;

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
  }

  judge({ transcript }: Context, call: ToolCall): { call: ToolCall; origin?: Origin; naming?: string } {
    const sources = transcript.provenance.sources.map(({ kind, name }) => sourceWords[kind]({ name }));
    if (sources.length === 0) return { call };
    const always = call.tool === "screen_type" || !this.#catalogue.has(call.tool);
    return { call, origin: { kind: "phone", source: sourceWords.list({ sources }), always } };
  }
}
