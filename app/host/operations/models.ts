import { exchangesOf } from "../../../core/agent/model/report.ts";
import { Fault, isFault } from "../../../core/contract/fault.ts";
import { withoutPasswords } from "../../../core/queue/passwords.ts";
import { providerWords } from "../../../core/wording/models.ts";
import type { SecretView } from "../../api/operations/secrets.ts";
import { testConnection } from "../models/connection-test.ts";
import type { Label } from "../models/vault.ts";
import { exchangeView } from "../views/model-work.ts";
import { iso } from "../views/time.ts";
import { api } from "./base.ts";

export const models = {
  get: api.models.get.handler(({ context }) => context.models.view()),
  set: api.models.set.handler(({ context, input }) => context.models.set(input)),
  clear: api.models.clear.handler(({ context }) => context.models.clear()),
  test: api.models.test.handler(async ({ context, signal }) => {
    const { say } = context.preferences;
    try {
      const { model, name } = await context.models.open();
      return { ok: true, message: say(await testConnection(model, name, signal)) };
    } catch (error) {
      if (!isFault(error)) throw error;
      return { ok: false, message: say(error.reason) };
    }
  }),
  sent: api.models.sent.handler(({ context: { queue, store }, input }) => {
    const task = queue.task(input.task);
    const exchange = exchangesOf(withoutPasswords(store.trail.entries(task.id), task))[input.request - 1];
    if (!exchange) throw new Fault("not_found", providerWords.noRequest(input));
    return exchangeView(exchange);
  }),
};

function secretView(label: Label): SecretView {
  return { ...label, savedAt: iso(label.savedAt) };
}

export const secrets = {
  list: api.secrets.list.handler(({ context }) => context.secrets.list().map(secretView)),
  set: api.secrets.set.handler(({ context, input }) => context.secrets.save(input.name, input.value).then(secretView)),
  delete: api.secrets.delete.handler(({ context, input }) => context.secrets.delete(input.name)),
};

export const memory = {
  list: api.memory.list.handler(({ context }) => context.memory.list()),
  add: api.memory.add.handler(({ context, input }) => context.memory.add(input.text)),
  edit: api.memory.edit.handler(({ context, input }) => context.memory.edit(input.fact, input.text)),
  delete: api.memory.delete.handler(({ context, input }) => context.memory.delete(input.fact)),
};
