import manifest from "../../../package.json" with { type: "json" };
import { SIGN_IN_PARAMETER } from "../../api/wire.ts";
import { followEvents } from "../event-stream.ts";
import { api } from "./base.ts";

export const host = {
  status: api.host.status.handler(({ context: { url, home, demo } }) => ({
    pid: process.pid,
    url: url(),
    version: manifest.version,
    home,
    demo,
  })),
  shutdown: api.host.shutdown.handler(({ context }) => context.shutDown()),
  signInLink: api.host.signInLink.handler(({ context }) => ({
    url: `${context.url()}/#${SIGN_IN_PARAMETER}=${context.tokens.newSignInCode()}`,
  })),
};

export const events = {
  follow: api.events.follow.handler(({ context, input, signal }) =>
    followEvents(context, context.caller, input.cursor, signal),
  ),
};

export const settings = {
  get: api.settings.get.handler(({ context }) => context.preferences.current),
  update: api.settings.update.handler(({ context, input }) => context.preferences.update(input)),
};
