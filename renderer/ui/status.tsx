import {
  Ban,
  CircleCheck,
  CircleDashed,
  CircleQuestionMark,
  CircleSlash,
  CircleStop,
  CircleX,
  Eye,
  Hourglass,
  KeyRound,
  LoaderCircle,
  Lock,
  type LucideIcon,
  MessageCircleQuestionMark,
  MousePointer2,
  Send,
  ShieldAlert,
  SlidersHorizontal,
  Smartphone,
  Trash2,
  TriangleAlert,
} from "lucide-react";
import type { ReactNode } from "react";
import type { Outcome, Risk, Status } from "../../app/api/vocabulary.ts";
import { outcomeWords, riskWords, statusWords } from "../../core/wording/app/common.ts";
import { useWords } from "../state/words.ts";

export const tones = {
  soft: { text: "text-soft", tint: "bg-hover" },
  accent: { text: "text-accent", tint: "bg-accent-tint" },
  warn: { text: "text-warn", tint: "bg-warn-tint" },
  good: { text: "text-good", tint: "bg-good-tint" },
  bad: { text: "text-bad", tint: "bg-bad-tint" },
};
export type Tone = keyof typeof tones;

// Each has a shape and a word of its own; the colour only repeats them.
const statuses: Record<Status, [LucideIcon, Tone]> = {
  queued: [CircleDashed, "soft"],
  running: [LoaderCircle, "accent"],
  waiting_clarification: [MessageCircleQuestionMark, "warn"],
  waiting_permission: [KeyRound, "warn"],
  waiting_approval: [ShieldAlert, "warn"],
  waiting_device: [Smartphone, "accent"],
  stopping: [Hourglass, "soft"],
  stopped: [CircleStop, "soft"],
  completed: [CircleCheck, "good"],
  failed: [CircleX, "bad"],
  closed: [CircleSlash, "soft"],
};

const outcomes: Record<Outcome | "open", [LucideIcon, Tone]> = {
  confirmed: [CircleCheck, "good"],
  unconfirmed: [TriangleAlert, "warn"],
  failed: [CircleX, "bad"],
  unknown: [CircleQuestionMark, "warn"],
  denied: [Ban, "soft"],
  not_run: [CircleSlash, "soft"],
  open: [CircleDashed, "soft"],
};

const risks: Record<Risk, [LucideIcon, Tone]> = {
  read: [Eye, "soft"],
  navigate: [MousePointer2, "soft"],
  private: [Lock, "accent"],
  change: [SlidersHorizontal, "warn"],
  external: [Send, "bad"],
  destructive: [Trash2, "bad"],
};

export function Badge({ tone = "soft", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  const { text, tint } = tones[tone];
  return (
    <span className={`inline-flex h-5 shrink-0 items-center gap-1 rounded px-1.5 text-xs font-medium ${text} ${tint}`}>
      {children}
    </span>
  );
}

export function StatusIcon({ status }: { status: Status }): ReactNode {
  const [Icon, tone] = statuses[status];
  return <Icon className={`${tones[tone].text} ${status === "running" ? "motion-safe:animate-spin" : ""}`} />;
}

export function StatusWord({ status }: { status: Status }): ReactNode {
  const tone = status === "completed" ? "soft" : statuses[status][1];
  return <span className={`shrink-0 ${tones[tone].text}`}>{useWords(statusWords)[status]()}</span>;
}

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return (
    <Badge tone={statuses[status][1]}>
      <StatusIcon status={status} />
      {useWords(statusWords)[status]()}
    </Badge>
  );
}

export function OutcomeIcon({ outcome }: { outcome: Outcome | "open" }): ReactNode {
  const [Icon, tone] = outcomes[outcome];
  return <Icon role="img" aria-label={useWords(outcomeWords)[outcome]()} className={tones[tone].text} />;
}

export function RiskBadge({ risk, phrase = String }: { risk: Risk; phrase?(name: string): string }): ReactNode {
  const [Icon, tone] = risks[risk];
  return (
    <Badge tone={tone}>
      <Icon />
      {phrase(useWords(riskWords)[risk]())}
    </Badge>
  );
}
