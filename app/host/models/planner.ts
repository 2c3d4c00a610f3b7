// A task's stored words must be known after a restart, before the planner has been loaded.
import "../../../core/wording/model.ts";
import { remainingCalls } from "../../../core/agent/model/remaining.ts";
import type { Planner, TaskBrief } from "../../../core/contract/planner.ts";
import type { PlannerKind } from "../../../core/contract/vocabulary.ts";
import { journalForAgent } from "../agents/withhold.ts";
import type { Services } from "../services.ts";

type Needs = Pick<
  Services,
  "catalogue" | "clock" | "store" | "fleet" | "preferences" | "models" | "memory" | "secrets"
>;

/** What the command reader understands in full needs no model. It cannot look at an attached screen, though. */
export function plannerFor(
  { reader, models }: Pick<Services, "reader" | "models">,
  request: string,
  hasScreens = false,
): PlannerKind {
  return models.isSet && (hasScreens || !reader.understands(request)) ? "model" : "reader";
}

/** The model's loop and the AI SDK are loaded for the first task that needs them. */
export function lazyModelPlanner(needs: Needs): Planner {
  let planner: Planner | undefined;
  return {
    async next(journal, signal) {
      if (!planner) {
        const loaded = await load(needs);
        planner ??= loaded;
      }
      return planner.next(journal.task.principal.kind === "agent" ? journalForAgent(journal) : journal, signal);
    },
    remaining: (journal) => remainingCalls(needs.catalogue, journal),
  };
}

async function load({ catalogue, clock, store, fleet, preferences, models, memory, secrets }: Needs): Promise<Planner> {
  const { createModelPlanner } = await import("../../../core/agent/model/planner.ts");
  const isAgent = ({ principal }: TaskBrief): boolean => principal.kind === "agent";
  return createModelPlanner({
    catalogue,
    clock,
    model: () => models.open(),
    attachment(id, conversation) {
      const found = store.attachments.get(id);
      return found?.conversation === conversation ? found.bytes : undefined;
    },
    facts: (conversation) => memory.factsFor(conversation),
    secretNames: (task) => (isAgent(task) ? [] : secrets.list().map(({ name }) => name)),
    phones: (task) =>
      fleet.directory
        .list()
        .filter(({ id }) => id === task.device || !isAgent(task) || !fleet.label(id).personal)
        .map(({ id, facts }) => ({ id, name: fleet.label(id).name || facts?.model || id })),
    language: () => preferences.current.language,
  });
}
