import { Fault, isFault } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import { sh } from "../../adb/command.ts";
import type { AdbLink } from "../../adb/link.ts";

const words = defineMessages("screencap", {
  noImage: {
    en: "The phone sent no screenshot; the app in front may forbid them. It said: {said}",
    id: "Ponsel tidak mengirim tangkapan layar; aplikasi di depan mungkin melarangnya. Jawabannya: {said}",
  },
  cut: {
    en: "The screenshot was cut short after {bytes} bytes. Take it again.",
    id: "Tangkapan layar terputus setelah {bytes} bita. Ambil lagi.",
  },
  slow: {
    en: "The screenshot did not arrive whole within {limit:duration}. Check the connection, and take it again.",
    id: "Tangkapan layar tidak tiba utuh dalam {limit:duration}. Periksa sambungan, lalu ambil lagi.",
  },
});

const PNG_START = Buffer.from("89504e470d0a1a0a", "hex");
const PNG_END = Buffer.from("0000000049454e44ae426082", "hex");
const TIMEOUT_MS = 10_000;
const MAX_BYTES = 64 * 1024 * 1024;

/** The PNG in `screencap`'s output, which some phones wrap in warnings. */
export function extractPng(output: Buffer, stderr: string): Buffer {
  const start = output.indexOf(PNG_START);
  if (start < 0) {
    const said = JSON.stringify(`${stderr} ${output.subarray(0, 200)}`.trim().slice(0, 200));
    throw new Fault("failed", words.noImage({ said }));
  }
  const end = output.lastIndexOf(PNG_END);
  if (end < start) throw new Fault("failed", words.cut({ bytes: output.length - start }));
  return output.subarray(start, end + PNG_END.length);
}

/** The physical id of the display that receives input. It is 64 bits wide, so it stays a string. */
export function parseInputDisplay(output: string): string | undefined {
  const viewports = output.split("DisplayViewport{").filter((viewport) => !viewport.includes("isActive=false"));
  return viewports.map((viewport) => /displayId=0, uniqueId='local:(\d+)'/.exec(viewport)?.[1]).find(Boolean);
}

async function capture(adb: AdbLink, display?: string): Promise<{ png: Buffer; severalDisplays: boolean }> {
  const command = sh`screencap ${display ? ["-d", display] : []} -p`;
  try {
    const { stdout, stderr } = await adb.shellBytes(command, { timeoutMs: TIMEOUT_MS, maxBytes: MAX_BYTES });
    const severalDisplays = `${stderr}${stdout.subarray(0, 200)}`.includes("Multiple displays");
    return { png: extractPng(stdout, stderr), severalDisplays };
  } catch (error) {
    throw isFault(error, "lost") ? new Fault("failed", words.slow({ limit: TIMEOUT_MS }), { cause: error }) : error;
  }
}

export async function screencap(adb: AdbLink): Promise<Buffer> {
  const first = await capture(adb);
  if (!first.severalDisplays) return first.png;
  // A foldable picks any of its panels, which may be the dark one.
  const display = parseInputDisplay((await adb.shell(sh`dumpsys display | grep mViewports=`)).stdout);
  return display ? (await capture(adb, display)).png : first.png;
}
