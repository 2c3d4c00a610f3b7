import type { z } from "zod";
import type { Tool } from "../../../core/contract/tool.ts";
import { sh } from "../../adb/command.ts";
import type { Command } from "../../adb/link.ts";
import type { Phone } from "../../phones/phone.ts";
import { readSections } from "../shapes/sections.ts";
import { type Change, type Setting, settingChanger } from "../shapes/setting.ts";
import { findApp, notInstalled } from "./resolve.ts";

/** Reads about one app in one round trip. Many commands answer alike for an app that is not there, so it checks. */
export async function readAbout(phone: Phone, app: string, commands: readonly Command[]): Promise<string[]> {
  const [path, ...outputs] = await readSections(phone, [sh`pm path --user ${phone.facts.user} ${app}`, ...commands]);
  if (!path.startsWith("package:")) throw notInstalled(app);
  return outputs;
}

/** A tool that changes a setting of one app, which its input names as `app`, by label or package. */
export function appSettingChanger<Input extends z.ZodObject & z.ZodType<{ app: string | null }>, State>(
  setting: Setting<State, z.output<Input>>,
  change: Change<Input, State>,
): Tool<Phone> {
  return settingChanger(setting, {
    ...change,
    async resolve(input, context) {
      if (input.app === null) return { input };
      const app = await findApp(context, input.app);
      return "question" in app ? app : { input: { ...input, app: app.package } };
    },
  });
}
