import { z } from "zod";
import { Fault } from "../../../core/contract/fault.ts";
import type { Message } from "../../../core/contract/message.ts";
import type { FlowInput } from "../../../core/flows/bundle.ts";
import type { LoadedFlow } from "../../../core/flows/load/flow.ts";
import type { Collection } from "../../../core/store/collection.ts";
import { newId } from "../../../core/store/ids.ts";
import { workflowWords as words } from "../../../core/wording/workflows.ts";
import type { Services } from "../services.ts";

const REPAIR_RUNS_KEPT = 5;

const workflowSchema = z.object({
  id: z.string(),
  name: z.string(),
  text: z.string(),
  /** These two are read from the text when it is saved, so that a list parses nothing. */
  params: z.record(
    z.string(),
    z.object({ description: z.string().optional(), default: z.string().optional(), secret: z.boolean().optional() }),
  ),
  commands: z.int(),
  /** The runs of this very text that were allowed to repair, newest first. */
  repairRuns: z.array(z.string()),
  updatedAt: z.number(),
});
export type Workflow = z.infer<typeof workflowSchema>;

interface Source {
  text: string;
  file?: string;
  name?: string;
  workflow?: string;
  replace?: boolean;
}

type Needs = Pick<Services, "store" | "clock" | "catalogue" | "secrets">;

/** The saved workflows, each kept as its YAML. */
export class Workflows {
  readonly #needs: Needs;
  readonly #stored: Collection<typeof workflowSchema>;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#stored = needs.store.collection("workflows", workflowSchema);
  }

  all(): Workflow[] {
    return this.#stored.all().sort((a, b) => a.name.localeCompare(b.name));
  }

  find(idOrName: string): Workflow {
    const found = this.#stored.get(idOrName) ?? this.#named(idOrName);
    if (!found) throw new Fault("not_found", words.none({ name: idOrName }));
    return found;
  }

  async load(text: string, file = "workflow.yaml"): Promise<LoadedFlow> {
    const { loadFlowText } = await import("../../../core/flows/load/flow.ts");
    return loadFlowText(text, file, { catalogue: this.#needs.catalogue });
  }

  async save(source: Source): Promise<{ workflow: Workflow; warnings: Message[] }> {
    const text = source.text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    const { bundle, warnings } = await this.#checked(text, source.file);
    const { params, commands } = bundle.main;
    const edited = source.workflow === undefined ? undefined : this.find(source.workflow);
    const name = source.name ?? edited?.name ?? (bundle.main.name.trim().slice(0, 200) || "workflow");
    const namesake = this.#named(name);
    const old = edited ?? (source.replace ? namesake : undefined);
    if (namesake && namesake.id !== old?.id) throw new Fault("refused", words.taken({ name }));
    const workflow = {
      id: old?.id ?? newId("w"),
      name,
      text,
      params,
      commands: commands.length,
      repairRuns: old?.text === text ? old.repairRuns : [],
      updatedAt: this.#needs.clock.now(),
    };
    this.#stored.save(workflow.id, workflow);
    return { workflow, warnings };
  }

  delete({ id }: Workflow): void {
    this.#stored.delete(id);
  }

  /** Notes a run that may repair, unless the text has changed since it was loaded. With no task, forgets them all. */
  trackRepair({ id, text }: Workflow, task?: string): void {
    const now = this.#stored.get(id);
    if (now?.text !== text) return;
    const repairRuns = task === undefined ? [] : [task, ...now.repairRuns].slice(0, REPAIR_RUNS_KEPT);
    this.#stored.save(id, { ...now, repairRuns });
  }

  /** Whether a run cannot start until this parameter is given, or, if it is secret, stored. */
  isNeeded({ params }: Workflow, name: string): boolean {
    const isStored = (): boolean =>
      this.#needs.secrets.list().some((label) => label.name.toLowerCase() === name.toLowerCase());
    return params[name]?.default === undefined && !(params[name]?.secret && isStored());
  }

  /** Refuses before the phone is touched. A secret's value is never taken, since a task's input is stored. */
  async inputFor(workflow: Workflow, env: Record<string, string>): Promise<FlowInput> {
    const { params, text } = workflow;
    for (const name of new Set([...Object.keys(env), ...Object.keys(params)])) {
      const values = { workflow: workflow.name, name };
      const isGiven = Object.hasOwn(env, name);
      if (!Object.hasOwn(params, name)) throw new Fault("usage", words.unknownParameter(values));
      const isMissing = !isGiven && this.isNeeded(workflow, name);
      if (params[name]?.secret && (isGiven || isMissing)) throw new Fault("usage", words.needsSecret({ name }));
      if (isMissing) throw new Fault("usage", words.needsParameter(values));
    }
    const { bundle } = await this.#checked(text, `${workflow.name}.yaml`);
    return { bundle: { ...bundle, main: { ...bundle.main, name: workflow.name } }, env };
  }

  async #checked(text: string, file?: string): Promise<{ bundle: FlowInput["bundle"]; warnings: Message[] }> {
    const { describeProblem } = await import("../../../core/flows/load/problems.ts");
    const { bundle, problems } = await this.load(text, file);
    const described = problems.map(describeProblem);
    if (!bundle) throw new Fault("usage", words.problems({ problems: described.slice(0, 20) }));
    return { bundle, warnings: described };
  }

  #named(name: string): Workflow | undefined {
    return this.#stored.all().find((each) => each.name.toLowerCase() === name.toLowerCase());
  }
}
