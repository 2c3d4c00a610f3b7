import { expect, onTestFinished, test } from "vitest";
import { HELPER_PACKAGE } from "../../../device/helper/install.ts";
import { startTestHost } from "../../support/host.ts";

test("the operator gets the doctor's findings in words, and can take the helper off again", async () => {
  const host = await startTestHost({ phones: [{ profile: "xiaomi" }] });
  onTestFinished(host.close);
  const hasHelper = async () => (await host.phone.shell.exec(`pm path ${HELPER_PACKAGE}`)).exitCode === 0;
  await expect(host.agent("outside").devices.doctor({})).rejects.toThrow();
  expect(await hasHelper()).toBe(false);

  const { findings, report } = await host.api.devices.doctor({});
  expect(findings).toContainEqual({
    check: "input",
    device: host.phone.serial,
    status: "failed",
    detail: "The phone refuses this.",
    remedy: expect.stringContaining("Security settings"),
  });
  expect(report).not.toContain(host.phone.serial);
  expect(await hasHelper()).toBe(true);

  await host.api.devices.removeHelper({});
  expect(await hasHelper()).toBe(false);
});
