import type { Grant, Origin } from "../contract/planner.ts";
import type { Tool } from "../contract/tool.ts";
import { asksByDefault, isConsequential, type PlannerKind, type Principal, type Risk } from "../contract/vocabulary.ts";
import type { AskCause, Attempt, Rule } from "../store/records.ts";
import { LONG_WAIT_MS } from "./limits.ts";

export interface Asker {
  principal: Principal;
  planner: PlannerKind;
  device: string | null;
  grants: readonly Grant[];
}

export interface Case extends Asker {
  unattended: boolean;
  rules: readonly Rule[];
  tool: Pick<Tool, "name" | "alwaysAsks">;
  risk: Risk;
  app: string | undefined;
  package?: string;
  usesSecret?: boolean;
  origin: Origin | undefined;
  /** The worst outcome among earlier attempts that this step could repeat. */
  earlierAttempt: Attempt["outcome"] | undefined;
  othersUnsentInput: boolean;
  waitedMs: number;
}

export interface Decision {
  verdict: "run" | "ask" | "refuse";
  causes: AskCause[];
}

/** Whether a prepared step runs, asks the person, or is refused because nobody is there to ask. */
export function decide(step: Case): Decision {
  // A restore was approved with the change that it puts back.
  const causes = step.planner === "restore" ? [] : causesToAsk(step);
  if (causes.length === 0) return { verdict: "run", causes };
  return { verdict: step.unattended ? "refuse" : "ask", causes };
}

function causesToAsk(step: Case): AskCause[] {
  const { risk, app, origin } = step;
  const rules = step.rules.filter((rule) => ruleApplies(rule, step) && (rule.tools?.includes(step.tool.name) ?? true));
  const inGrantedFlow = origin?.kind === "flow_command" && step.grants.some((grant) => grant.flowCommands);
  const ofPackage = rules.filter((rule) => rule.app === step.package && rule.packageTools?.includes(step.tool.name));
  const ofScreen = [...step.grants, ...rules].filter((leave) => leave.app === undefined || leave.app === app);
  const riskGranted = [...ofScreen, ...ofPackage].some((leave) => leave.risks?.includes(risk));
  const isAgent = step.principal.kind === "agent";
  const consequential = isConsequential(risk);
  const holds: Record<Exclude<AskCause, "changed">, boolean> = {
    risk: asksByDefault(risk) && !riskGranted && !inGrantedFlow,
    app: app !== undefined && !mayUseApp(step, rules, app),
    always: isSupervised(step) && (step.tool.alwaysAsks === true || (isAgent && step.usesSecret === true)),
    phone_text: origin?.kind === "phone" && (consequential || origin.always === true),
    repeat: consequential && step.earlierAttempt !== undefined && !isWrittenRepeat(step),
    unsent_input: step.othersUnsentInput && risk !== "read",
    // A test suite's flows wait for each other as a matter of course.
    waited: consequential && step.waitedMs > LONG_WAIT_MS && !(inGrantedFlow && step.unattended),
  };
  return (Object.keys(holds) as (keyof typeof holds)[]).filter((cause) => holds[cause]);
}

export function mayUseApp(asker: Asker, rules: readonly Rule[], app: string): boolean {
  if (!isSupervised(asker)) return true;
  return (
    asker.grants.some((grant) => grant.app === app) ||
    rules.some((rule) => rule.app === app && ruleApplies(rule, asker))
  );
}

export function isSupervised({ planner, principal }: Asker): boolean {
  return planner === "model" || principal.kind === "agent";
}

function ruleApplies(rule: Rule, { principal, device }: Asker): boolean {
  // A schedule has only the grants that are stated on it.
  if (principal.kind === "schedule") return false;
  const agent = principal.kind === "agent" ? principal.name : null;
  return rule.agent === agent && (rule.device === undefined || rule.device === device);
}

function isWrittenRepeat(step: Case): boolean {
  const written = step.origin?.kind === "written" || step.origin?.kind === "flow_command";
  return written && !isSupervised(step) && step.earlierAttempt !== "unknown";
}
