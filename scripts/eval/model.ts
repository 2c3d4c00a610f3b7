import { connect } from "../../app/api/connect/connect.ts";
import { placeOf } from "../../app/api/connect/home.ts";
import type { ModelChoice } from "../../app/api/operations/models.ts";
import { shelvesOf } from "../../app/host/models/shelves.ts";
import { entryName } from "../../app/host/models/vault.ts";
import { Fault } from "../../core/contract/fault.ts";
import { providerWords } from "../../core/wording/models.ts";

/** What gives a new host the model. */
export interface ModelSetting {
  env: NodeJS.ProcessEnv;
  /** Left out, `env` names the model. */
  choice?: ModelChoice;
}

/** The model that ANTREAN_MODEL names, else the one of the person's own host. Its key is never written anywhere. */
export async function configuredModel(env: NodeJS.ProcessEnv): Promise<ModelSetting> {
  if (env.ANTREAN_MODEL) return { env };
  const place = placeOf(false, env);
  const saved = await (await connect({ ...place, env })).api.models.get();
  if (!saved) throw new Fault("usage", providerWords.noModel());
  const { provider, model, address, vision, key } = saved;
  const choice = { provider, model, url: address, vision };
  if (!key || "variable" in key) return { env, choice };
  const value = await shelvesOf(place.home)[key.place].read(entryName("keys", address));
  const others = Object.entries(env).filter(([name]) => !name.endsWith("_API_KEY"));
  return { env: { ...Object.fromEntries(others), ANTREAN_MODEL_URL: address, ANTREAN_MODEL_API_KEY: value }, choice };
}
