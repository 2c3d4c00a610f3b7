import { expect, test } from "vitest";
import { cliInNewHome } from "../support/cli.ts";
import { startBehindRealAdb } from "../support/virtual.ts";

test("through a real adb server, an approval survives kill -9 of the host and works exactly once", async (context) => {
  const server = await startBehindRealAdb(context);
  context.onTestFinished(server.close);
  await server.adb("disconnect", server.serial);
  const cli = cliInNewHome(server.port);
  context.onTestFinished(cli.close);
  const phone = await cli.start("virtual-phone", "--port", "0");
  context.onTestFinished(() => void phone.child.kill());
  await server.adb("connect", phone.value.address);
  const zenMode = async () => (await server.adb("shell", "settings get global zen_mode")).stdout.trim();

  const scorecard = await cli.json("scorecard");
  expect(scorecard).toMatchObject({ code: 0, value: { passed: true, device: { id: phone.value.serial } } });

  const asked = await cli.json("run", "turn on do not disturb for 30 minutes", "--conversation", "meeting");
  expect([asked.code, await zenMode()]).toEqual([3, "0"]);
  const { pid } = (await cli.json("status")).value;
  process.kill(pid, "SIGKILL");

  const both = await Promise.all([1, 2].map(() => cli.json("approve", asked.value.approval.id)));
  expect(both.map(({ code }) => code).sort()).toEqual([0, 1]);
  expect(await zenMode()).toBe("1");
  const { steps, status } = (await cli.json("show", asked.value.id)).value;
  expect([status, steps.length, steps[0].actions.length]).toEqual(["completed", 1, 1]);

  await server.adb("shell", "cmd notification set_dnd off");
  expect((await cli.run("approve", asked.value.approval.id)).code).toBe(1);
  expect(await zenMode()).toBe("0");

  expect((await cli.run("disconnect", phone.value.address)).code).toBe(0);
  const offline = await cli.json("call", "battery_get", "--conversation", "meeting");
  expect([offline.code, offline.value.status]).toEqual([3, "waiting_device"]);
  expect((await cli.json("connect", phone.value.address)).value.id).toBe(phone.value.serial);
  expect((await cli.json("wait", offline.value.id)).value.status).toBe("completed");

  expect((await cli.run("shutdown")).stderr).toMatch(/1 timed change cannot be put back/);
  phone.child.kill("SIGINT");
  expect(await phone.exited).toBe(0);
});
