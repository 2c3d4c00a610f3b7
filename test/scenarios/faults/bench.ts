import { onTestFinished } from "vitest";
import { HostProcess } from "../../../scripts/soak/host-process.ts";
import { startVirtual } from "../../support/virtual.ts";

/** A host's process, not yet started, with a virtual phone. All of it ends with the test. */
export async function hostWithPhone() {
  const virtual = await startVirtual();
  const host = new HostProcess(virtual.port);
  onTestFinished(async () => {
    await host.remove();
    await virtual.close();
  });
  return { host, phone: virtual.phone };
}

export const PATIENT = { timeout: 40_000 };
