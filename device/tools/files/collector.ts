import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const EVERY_BYTES = 4_000_000;

let gc: NodeJS.GCFunction | undefined;

/**
 * Call it with the bytes that a stream has moved so far. V8 lets some 60 MB of spent buffers pile up before it looks at
 * them, so this asks for a young collection every few megabytes.
 */
export function collector(): (bytes: number) => void {
  let due = EVERY_BYTES;
  return (bytes) => {
    if (bytes < due) return;
    due = bytes + EVERY_BYTES;
    if (!gc) {
      setFlagsFromString("--expose-gc");
      gc = runInNewContext("gc");
    }
    gc?.({ type: "minor" });
  };
}
