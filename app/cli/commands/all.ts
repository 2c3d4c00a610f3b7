import type { CommandSpec } from "../command.ts";
import { agents } from "./agents.ts";
import { completionOf } from "./completion.ts";
import { config } from "./config.ts";
import { close, resume, stop, unpause } from "./control.ts";
import { backup, exportAll, restoreBackup } from "./data.ts";
import { approve, deny, reply } from "./decide.ts";
import { connect, devices, disconnect, pair } from "./devices.ts";
import { doctor } from "./doctor.ts";
import { serve, shutdown, status } from "./host.ts";
import { show, tasks, wait } from "./inspect.ts";
import { mcp } from "./mcp.ts";
import { memory } from "./memory.ts";
import { open } from "./open.ts";
import { personal, servers } from "./pool.ts";
import { restores } from "./restores.ts";
import { rules } from "./rules.ts";
import { schedule } from "./schedule.ts";
import { scorecard } from "./scorecard.ts";
import { screen } from "./screen.ts";
import { secret } from "./secret.ts";
import { call, run } from "./start.ts";
import { test } from "./test.ts";
import { tools } from "./tools.ts";
import { virtualPhone } from "./virtual-phone.ts";
import { workflow } from "./workflow.ts";

/** In the order of the help. Every run loads them all, so a command imports anything heavy inside its `run`. */
export const commands: CommandSpec[] = [
  open,
  run,
  call,
  test,
  workflow,
  schedule,
  tasks,
  show,
  wait,
  approve,
  deny,
  reply,
  stop,
  resume,
  unpause,
  close,
  restores,
  rules,
  config,
  secret,
  memory,
  devices,
  connect,
  pair,
  disconnect,
  servers,
  personal,
  doctor,
  tools,
  screen,
  scorecard,
  mcp,
  agents,
  virtualPhone,
  backup,
  restoreBackup,
  exportAll,
  serve,
  status,
  shutdown,
];
commands.push(completionOf(commands));
