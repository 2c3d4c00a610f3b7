import { type Language, type Message, word } from "../../../core/wording/message.ts";
import { questionWords } from "../../../core/wording/scorecard.ts";
import type { Api } from "../../api/contract.ts";
import { CHECKS, type ScorecardReport } from "../../api/operations/scorecard.ts";
import { checks } from "./checks.ts";
import type { Subject } from "./subject.ts";
import { type Evidence, Trial } from "./trial.ts";

/** Asks the queue each question through its API alone, as any client could, and puts the setting back. */
export async function runScorecard(api: Api, subject: Subject): Promise<Omit<ScorecardReport, "device">> {
  const { language } = await api.settings.get();
  const trial = new Trial(api, subject);
  const answers: ScorecardReport["checks"] = [];
  for (const id of CHECKS)
    answers.push({ id, ...answer(questionWords[id](), await trial.gather(checks[id]), language) });
  const restored = answer(questionWords.restored(), await trial.gather(() => trial.restore()), language);
  return { passed: restored.passed && answers.every(({ passed }) => passed), checks: answers, restored };
}

function answer(question: Message, evidence: Evidence[], language: Language): ScorecardReport["restored"] {
  return {
    passed: evidence.every(({ holds }) => holds),
    question: word(question, language),
    evidence: evidence.map(({ holds, text }) => ({ holds, text: word(text, language) })),
  };
}
