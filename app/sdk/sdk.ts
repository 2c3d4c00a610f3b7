import { connect as connectToHost } from "../api/connect/connect.ts";
import { placeOf } from "../api/connect/home.ts";
import { Antrean } from "./antrean.ts";
import { plainly } from "./error.ts";

export type { DeviceView as Device } from "../api/operations/devices.ts";
export type { HostEvent } from "../api/operations/host.ts";
export type { ApprovalView as Approval, StepView as Step, TaskView as Task } from "../api/task.ts";
export type { Risk, Status } from "../api/vocabulary.ts";
export type { Conversation, ConversationOptions } from "./conversation.ts";
export { AntreanError } from "./error.ts";
export type { Locator, Selector } from "./locator.ts";
export type { ToolInput, ToolName, ToolOutput } from "./tools.ts";
export type { Antrean };

export interface ConnectOptions {
  /** A virtual phone, and a data folder of its own. */
  demo?: boolean;
  /** In place of ANTREAN_HOME. */
  home?: string;
}

/** Joins the host that the app and the CLI use, and starts it if need be. */
export async function connect({ demo = false, home }: ConnectOptions = {}): Promise<Antrean> {
  const env = home === undefined ? process.env : { ...process.env, ANTREAN_HOME: home };
  const connection = await plainly(connectToHost({ ...placeOf(demo, env), env }));
  return new Antrean(connection, (!demo && env.ANDROID_SERIAL) || undefined);
}
