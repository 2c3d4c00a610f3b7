import { z } from "zod";
import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages, verbatim } from "../../../core/contract/message.ts";
import { ScreenDriver } from "../../screen/driver/driver.ts";
import { defineTool } from "../define.ts";

const words = defineMessages("clipboard", {
  target: { en: "The phone's clipboard", id: "Papan klip ponsel" },
  effect: {
    en: "Put this text on the clipboard, in place of what it holds",
    id: "Taruh teks ini di papan klip, menggantikan isinya",
  },
  noHelper: {
    en: "Android has no command for the clipboard, so it takes Antrean's helper app. {why}",
    id: "Android tidak memiliki perintah untuk papan klip, jadi diperlukan aplikasi pembantu Antrean. {why}",
  },
  sent: {
    en: "The text was given to the clipboard. Android lets only the app in front read it back.",
    id: "Teks sudah diberikan ke papan klip. Android hanya mengizinkan aplikasi yang tampil untuk membacanya.",
  },
});

export const clipboardSet = defineTool({
  name: "clipboard_set",
  description: "Put text on the phone's clipboard.",
  input: z.strictObject({ text: z.string().min(1).max(10_000).describe("The text to copy.") }),
  output: z.never(),
  risk: "change",
  holds: "phone",
  phrases: [
    {
      en: ["(copy|put) {text:text} (to|on|into) clipboard", "(set clipboard to|copy to clipboard) {text:text}"],
      id: ["(salin|taruh) {text:text} (ke|di) (papan klip|clipboard)", "isi (papan klip|clipboard) dengan {text:text}"],
      example: { en: 'copy "555-0142" to the clipboard', id: 'salin "555-0142" ke papan klip' },
    },
  ],
  prepare: async ({ text }) => ({
    preview: { target: words.target(), effect: words.effect(), after: verbatim(text) },
    facts: null,
  }),
  async act({ input, preview }, context) {
    const driver = context.phone.service(ScreenDriver);
    const route = await driver.connect(context.signal, context);
    if (route.name === "shell") {
      const { status } = driver.helper;
      const liftable = status.state === "unavailable" && status.fault.code === "permission";
      throw new Fault(liftable ? "permission" : "unsupported", words.noHelper({ why: route.why }));
    }
    await context.send(preview.effect, () => driver.helper.setClipboard(input.text));
    return { outcome: "unconfirmed", summary: words.sent() };
  },
});
