import { describe, expect, test } from "vitest";
import { exchangesOf } from "../../../../core/agent/model/report.ts";
import { word } from "../../../../core/contract/message.ts";
import { call, PROVIDERS } from "../../../support/model-servers.ts";
import { CHANGE, ending, startLoop } from "./bench.ts";

describe.each(PROVIDERS)("%s", (provider) => {
  test("carries out a request, returns signed thoughts, and counts tokens", async () => {
    const batch = [
      { name: "battery_get", input: {} },
      { name: "dnd_set", input: { mode: "priority" } },
    ];
    const loop = await startLoop([{ thought: "Quiet first.", text: "On it.", calls: batch }, "It is quiet now."], {
      provider,
    });
    const task = await loop.run("make it quiet", CHANGE);
    expect(ending(task)).toBe("completed: It is quiet now.");
    expect(loop.virtual.dnd.mode).not.toBe("off");
    const { requests } = loop.server;
    expect(requests.map(({ verifying }) => verifying)).toEqual([false, false, true]);
    expect(requests[1]?.raw).toContain("Quiet first.");
    expect(requests[1]?.raw.includes("drop_block")).toBe(provider === "anthropic");
    expect(requests[2]?.raw).not.toContain("Quiet first.");
    expect(loop.report(task).tokens.input).toBe(requests.reduce((sum, { raw }) => sum + Math.ceil(raw.length / 4), 0));
    const exchanges = exchangesOf(loop.store.trail.entries(task.id));
    expect(exchanges.map(({ instructions }) => instructions)).toEqual(requests.map(({ instructions }) => instructions));
    expect(exchanges[0]?.messages).toEqual([{ role: "user", content: [{ type: "text", text: requests[0]?.last }] }]);
  });

  test("a stop in mid-stream hangs up and runs nothing, and resume asks again", async () => {
    const hanging = { text: "Turning it off", ...call("wifi_set", { enabled: false }), ending: "hang" as const };
    const loop = await startLoop([hanging, "Left as it was."], { provider });
    const task = loop.start("wifi, hm", CHANGE);
    const streamed = () =>
      loop.live.some((event) => event.topic === "progress" && word(event.progress) === "Turning it off");
    await expect.poll(streamed, { interval: 10, timeout: 5000 }).toBe(true);
    expect((await loop.rest(loop.queue.stop(task.id))).status).toBe("stopped");
    await loop.server.requests[0]?.closed;
    expect(loop.report(task).requests).toBe(1);
    expect(ending(await loop.resume(task))).toBe("completed: Left as it was.");
    expect(loop.steps(task)).toEqual([]);
  });

  test("broken replies run nothing and go back to the model", async () => {
    const off = call("wifi_set", { enabled: false });
    const loop = await startLoop(
      [
        {},
        call("wifi_set", '{"enabled": fal'),
        { ...off, ending: "length" },
        call("battery_get"),
        call("fly to.moon"),
        call("wifi_set", { enabled: "maybe" }),
        "Nothing changed.",
      ],
      { provider },
    );
    const task = await loop.run("wifi, hm", CHANGE);
    expect(ending(task)).toBe("completed: Nothing changed.");
    expect(loop.trail(task)).toEqual(["battery_get confirmed"]);
    for (const at of [1, 2, 3, 5, 6]) expect(loop.server.requests[at]?.last).toMatch(/Nothing was run|Not run/);
  });

  test("a stream that is cut off runs nothing", async () => {
    const loop = await startLoop([{ ...call("wifi_set", { enabled: false }), ending: "cut" }, "Nothing changed."], {
      provider,
    });
    const task = await loop.run("wifi, hm", CHANGE);
    expect(ending(task.status === "stopped" ? await loop.resume(task) : task)).toBe("completed: Nothing changed.");
    expect(loop.steps(task)).toEqual([]);
  });

  test("a wrong key stops the task without showing the key, and it resumes with the right one", async () => {
    const loop = await startLoop(["Hello."], { provider });
    loop.setting.key = "mistyped-key-42";
    const task = await loop.run("hello");
    expect(ending(task)).toMatch(/^stopped: .*key/);
    expect(JSON.stringify([task, loop.store.trail.entries(task.id)])).not.toContain("mistyped");
    loop.setting.key = loop.server.key;
    expect(ending(await loop.resume(task))).toBe("completed: Hello.");
  });
});
