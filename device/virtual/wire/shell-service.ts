import { type Duplex, PassThrough } from "node:stream";
import type { VirtualPhone } from "../phone.ts";
import type { Terminal } from "../shell/table.ts";
import { littleEndian, readBytes } from "./reader.ts";

const PACKET = { stdin: 0, stdout: 1, stderr: 2, exit: 3, closeStdin: 4 };
const MAX_PACKET_BYTES = 1 << 20;

interface Mode {
  /** Shell protocol 2: output in packets, with an exit code. */
  framed: boolean;
  tty: boolean;
  crlf: boolean;
}

function writePacket(stream: Duplex, kind: number, data: Buffer): void {
  for (let at = 0; at < data.length; at += MAX_PACKET_BYTES) {
    const piece = data.subarray(at, at + MAX_PACKET_BYTES);
    stream.write(Buffer.concat([Buffer.of(kind), littleEndian(piece.length), piece]));
  }
}

async function unframeInput(stream: Duplex, stdin: PassThrough): Promise<void> {
  for (;;) {
    const header = await readBytes(stream, 5);
    if (header.length < 5) break;
    if (header.readUInt32LE(1) > MAX_PACKET_BYTES) return void stream.destroy();
    const data = await readBytes(stream, header.readUInt32LE(1));
    if (header[0] === PACKET.closeStdin) stdin.end();
    if (header[0] === PACKET.stdin && stdin.writable) stdin.write(data);
  }
  stdin.end();
}

export async function serveShell(phone: VirtualPhone, stream: Duplex, line: string, mode: Mode): Promise<void> {
  const closed = new AbortController();
  const stdin = new PassThrough();
  const hangUp = (): void => closed.abort("SIGHUP");
  stream.on("close", hangUp).on("end", hangUp);
  if (mode.framed) void unframeInput(stream, stdin);
  else stream.pipe(stdin);

  const terminal: Terminal = {
    tty: mode.tty,
    signal: closed.signal,
    read: (bytes) => readBytes(stdin, bytes),
    write(data, to = "stdout") {
      if (!stream.writable) return;
      let bytes = typeof data === "string" ? Buffer.from(data) : data;
      if (mode.crlf) bytes = Buffer.from(bytes.toString("latin1").replaceAll("\n", "\r\n"), "latin1");
      // Corked, so that output and exit code leave in one segment.
      stream.cork();
      process.nextTick(() => stream.uncork());
      if (mode.framed) writePacket(stream, PACKET[mode.tty ? "stdout" : to], bytes);
      else stream.write(bytes);
    },
    drop() {
      hangUp();
      stream.end();
    },
  };
  const exitCode = await phone.shell.run(
    line || "echo 'The virtual phone has no interactive shell.' >&2; false",
    terminal,
  );
  if (!stream.writable) return;
  if (mode.framed) writePacket(stream, PACKET.exit, Buffer.of(exitCode));
  stdin.resume();
  stream.end();
}
