import assert from "node:assert/strict";
import type { Api } from "../../app/api/contract.ts";
import type { TaskView } from "../../app/api/task.ts";
import { word } from "../../core/contract/message.ts";
import { askWords } from "../../core/wording/queue.ts";
import type { VirtualPhone } from "../../device/virtual/phone.ts";

/** A person who wants one text message sent, remembers what the host has acknowledged, and can look at the phone. */
export class Sender {
  readonly text: string;
  readonly phone: VirtualPhone;
  /** The host was killed with this step's intent stored and no outcome. */
  wasUnknown = false;
  wasStopped = false;
  done = false;
  readonly #granted: boolean;
  readonly #approved = new Set<string>();
  #task: string | undefined;

  constructor(phone: VirtualPhone, text: string, granted: boolean) {
    this.phone = phone;
    this.text = text;
    this.#granted = granted;
  }

  get timesSent(): number {
    return this.phone.messages.messages.filter(({ body }) => body === this.text).length;
  }

  /** Takes the message to its end, from wherever it stands. Throws a `lost` fault if the host dies. */
  async pursue(api: Api): Promise<void> {
    const task = await this.ask(api);
    while (!this.done) await this.#answer(api, this.#check(await api.tasks.wait({ task })));
  }

  /** Gives the task's id. */
  async ask(api: Api): Promise<string> {
    // The key makes it safe to ask again when the first answer never came.
    this.#task ??= (
      await api.tasks.call({
        tool: "sms_send",
        input: { to: "555-0101", text: this.text },
        device: this.phone.serial,
        allow: this.#granted ? ["external"] : [],
        requestKey: this.text,
        detach: true,
      })
    ).id;
    return this.#task;
  }

  /** After a restart: what was acknowledged is there, and nothing has gone on by itself. */
  async checkKept(api: Api): Promise<void> {
    if (this.#task === undefined) return;
    const { status } = this.#check(await api.tasks.get({ task: this.#task }));
    if (this.done) assert.equal(status, "completed", `${this.text} lost its ending`);
    else assert.notEqual(status, "running", `${this.text} went on by itself`);
  }

  #check(task: TaskView): TaskView {
    const about = (problem: string): string => `${this.text} ${problem}: ${JSON.stringify(task)}`;
    const sent = this.timesSent;
    assert.ok(sent <= 1, about("was sent twice"));
    assert.ok(sent === 0 || this.#granted || task.steps.some((step) => step.approvals.length), about("had no card"));
    const cards = task.steps.flatMap((step) => step.approvals);
    for (const id of this.#approved) {
      assert.match(cards.find((card) => card.id === id)?.state ?? "", /approved|used|void/, about("lost an approval"));
    }
    if (task.receipt) {
      const { happened, unknown } = task.receipt;
      assert.ok(sent ? happened.length + unknown.length > 0 : happened.length === 0, about("has a false receipt"));
      this.wasStopped = true;
      this.wasUnknown ||= unknown.length > 0;
    }
    if (task.status === "completed") assert.equal(sent, 1, about("completed and was not sent"));
    assert.doesNotMatch(task.status, /failed|closed/, about("ended unsent"));
    return task;
  }

  async #answer(api: Api, { id: task, status, approval }: TaskView): Promise<void> {
    if (status === "completed") this.done = true;
    else if (status === "stopped") await api.tasks.resume({ task, detach: true });
    else if (status === "waiting_clarification") {
      await api.tasks.reply({ task, text: this.timesSent ? "It happened" : "Try again", detach: true });
    } else if (approval) {
      // Every card is approved without a look at the phone, so a repeat that reached a card would show as one.
      assert.ok(!this.wasUnknown || approval.reason.includes(word(askWords.repeat())), `${this.text} had no warning`);
      await api.approvals.approve({ approval: approval.id, detach: true });
      this.#approved.add(approval.id);
    } else await new Promise((resolve) => setTimeout(resolve, 100));
  }
}
