import { isFault } from "../../../core/contract/fault.ts";
import type { SecretView } from "../../api/operations/secrets.ts";
import { testConnection } from "../models/connection-test.ts";
import type { Label } from "../models/vault.ts";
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
