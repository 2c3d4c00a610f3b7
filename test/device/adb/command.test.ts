import { execFile } from "node:child_process";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, onTestFinished, type TestContext, test } from "vitest";
import { sh } from "../../../device/adb/command.ts";
import { ServerLink } from "../../../device/adb/server-link.ts";
import { serverAt } from "../../support/adb.ts";
import { needProgram } from "../../support/needs.ts";
import { startScriptedServer } from "../../support/wire.ts";

function frame(kind: number, data: Buffer) {
  const header = Buffer.alloc(5, kind);
  header.writeUInt32LE(data.length, 1);
  return Buffer.concat([header, data]);
}

/** Android's own shell behind adb's wire, in an empty folder and with no programs to find. */
async function mkshLink(context: TestContext) {
  const mksh = needProgram(context, "mksh");
  const folder = await mkdtemp(join(tmpdir(), "antrean-mksh-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const { port } = await startScriptedServer((request, socket) => {
    socket.write("OKAY");
    if (request.startsWith("host:transport:")) return true;
    const options = { cwd: folder, env: { PATH: folder, HOME: folder }, encoding: "buffer" } as const;
    execFile(mksh, ["-c", request.slice("shell,v2,raw:".length)], options, (error, stdout, stderr) =>
      socket.end(Buffer.concat([frame(1, stdout), frame(2, stderr), frame(3, Buffer.of(Number(error?.code ?? 0)))])),
    );
  });
  const link = new ServerLink(() => ({ server: serverAt(port), serial: "mksh" }));
  const echo = async (values: string[]) =>
    (await link.shell(sh`print -rN -- ${values}`)).stdout.split("\0").slice(0, -1);
  return { echo, folder };
}

const troublesome = [..."'\"\\$`;&|<>(){}[]*?~#!=%,@+- \t\r\n", "$(>made)", "`>made`", "$HOME", "{a,b}", "a", "é"];
const value = fc.oneof(
  fc.string({ unit: fc.constantFrom(...troublesome) }),
  fc.string({ unit: "binary" }).filter((text) => !text.includes("\0")),
);

test("any text reaches mksh as exactly one argument, and runs nothing", async (context) => {
  const { echo, folder } = await mkshLink(context);
  await fc.assert(
    fc.asyncProperty(fc.array(value, { minLength: 1, maxLength: 40, size: "max" }), async (values) => {
      expect(await echo(values)).toEqual(values);
    }),
    { numRuns: 150, examples: [[["", "Grüße 你好 🙂", `it's $5 & "ok"; 100%sure`, "-n", "~", "a\\nb"]]] },
  );
  expect(await readdir(folder)).toEqual([]);
});

test("the longest command arrives whole, and a longer one or a NUL is refused", async (context) => {
  const { echo } = await mkshLink(context);
  const long = "好".repeat(21_660);
  expect(await echo([long])).toEqual([long]);
  expect(() => sh`print ${`${long}${"好".repeat(10)}`}`).toThrow("adb carries at most 65000");
  expect(() => sh`print ${"a\0b"}`).toThrow("NUL");
});

test("frames are read however the bytes are split", async () => {
  const reply = Buffer.concat([
    frame(1, Buffer.from("你好")),
    frame(1, Buffer.alloc(0)),
    frame(2, Buffer.from("é")),
    frame(9, Buffer.from("of a kind to come")),
    frame(3, Buffer.of(200)),
  ]);
  let size = 0;
  const { port } = await startScriptedServer(async (request, socket) => {
    socket.write("OKAY");
    if (request.startsWith("host:")) return true;
    for (let at = 0; at < reply.length; at += size) {
      socket.write(reply.subarray(at, at + size));
      await new Promise(setImmediate);
    }
  });
  const link = new ServerLink(() => ({ server: serverAt(port), serial: "any" }));
  for (size of [1, 2, 3, 4, 6, 7, 100]) {
    expect(await link.shell(sh`true`)).toEqual({ stdout: "你好", stderr: "é", exitCode: 200 });
  }
});

test.for([
  { resetAt: "host:transport:", code: "offline" },
  { resetAt: "shell,", code: "lost" },
])("a server that resets at $resetAt leaves the command $code", async ({ resetAt, code }) => {
  const { port } = await startScriptedServer((request, socket) => {
    if (request.startsWith(resetAt)) return socket.resetAndDestroy();
    socket.write("OKAY");
    return true;
  });
  const link = new ServerLink(() => ({ server: serverAt(port), serial: "any" }));
  await expect(link.shell(sh`true`)).rejects.toMatchObject({ code });
});
