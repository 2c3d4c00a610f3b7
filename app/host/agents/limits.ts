import { Fault } from "../../../core/contract/fault.ts";
import type { Task } from "../../../core/store/records.ts";
import type { Store } from "../../../core/store/store.ts";
import { agentWords } from "../../../core/wording/agents.ts";
import { hostWords } from "../../../core/wording/host.ts";
import { endWords } from "../../../core/wording/queue.ts";
import { type Caller, confinedTo, visibleTask } from "../caller.ts";
import type { Services } from "../services.ts";

const BY_THE_PERSON = [endWords.byPerson().key, endWords.onPhone().key];

/** The agent's tasks that the person has stopped, and has neither resumed nor closed. */
export function holdsOn(store: Store, agent: string): string[] {
  return store.tasks.stoppedWith(agent, BY_THE_PERSON);
}

/** A Stop would mean little if the agent could send its next action a moment later. */
export function assertMayAct({ store, preferences }: Services, caller: Caller): void {
  if (caller.principal.kind === "person") return;
  if (preferences.current.paused) throw new Fault("refused", hostWords.paused());
  const agent = confinedTo(caller);
  const [task] = agent === undefined ? [] : holdsOn(store, agent);
  if (task) throw new Fault("refused", agentWords.held({ task }));
}

/** An agent's folder is the one that is bound to its token. */
export function folderFor(caller: Caller, named: string | undefined): string | undefined {
  if (confinedTo(caller) === undefined) return named;
  if (named !== undefined && named !== caller.folder) throw new Fault("refused", agentWords.otherFolder());
  return caller.folder;
}

/** A task that the caller may answer, stop or close. */
export function movableTask(store: Store, caller: Caller, id: string): Task {
  const task = visibleTask(store, caller, id);
  if (task.planner === "restore" && confinedTo(caller) !== undefined)
    throw new Fault("refused", agentWords.restoring());
  return task;
}
