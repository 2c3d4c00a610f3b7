import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines } from "../shell/table.ts";

/** System properties, and who the shell is. */
export class Properties {
  readonly values: Map<string, string>;

  constructor({ profile, profileName, serial }: VirtualPhone) {
    const device = `virtual_${profileName}`;
    this.values = new Map(
      Object.entries({
        "persist.sys.locale": "en-US",
        "persist.sys.timezone": "UTC",
        "ro.boot.qemu": "1",
        "ro.boot.serialno": serial,
        "ro.build.characteristics": "default",
        "ro.build.fingerprint": `antrean/${device}/${device}:${profile.release}/VIRTUAL/1:user/release-keys`,
        "ro.build.id": "VIRTUAL",
        "ro.build.type": "user",
        "ro.build.version.release": profile.release,
        "ro.build.version.sdk": String(profile.api),
        "ro.build.version.security_patch": "2025-06-05",
        "ro.hardware": "antrean_virtual",
        "ro.kernel.qemu": "1",
        "ro.product.brand": profileName === "xiaomi" ? "Redmi" : profile.manufacturer,
        "ro.product.cpu.abi": "arm64-v8a",
        "ro.product.device": device,
        "ro.product.locale": "en-US",
        "ro.product.manufacturer": profile.manufacturer,
        "ro.product.model": profile.model,
        "ro.product.name": device,
        "ro.serialno": serial,
        "ro.sf.lcd_density": String(profile.density),
        "sys.boot_completed": "1",
        ...(profileName === "xiaomi" && {
          "ro.miui.ui.version.name": "V140",
          "persist.security.adbinput": "0",
          "persist.security.adbinstall": "1",
        }),
      }),
    );
  }

  get(key: string): string {
    return this.values.get(key) ?? "";
  }

  /** Xiaomi's "USB debugging (Security settings)". While it is off, injected input is refused. */
  get securityDebugging(): boolean {
    return this.get("persist.security.adbinput") !== "0";
  }

  set securityDebugging(on: boolean) {
    this.values.set("persist.security.adbinput", on ? "1" : "0");
  }

  /** Xiaomi's "Install via USB". */
  get installViaUsb(): boolean {
    return this.get("persist.security.adbinstall") !== "0";
  }

  set installViaUsb(on: boolean) {
    this.values.set("persist.security.adbinstall", on ? "1" : "0");
  }

  commands(): Commands {
    return {
      getprop: ([key, fallback = ""]) => {
        if (key !== undefined) return lines(this.get(key) || fallback);
        return lines(...[...this.values].map(([name, value]) => `[${name}]: [${value}]`).sort());
      },
      "am get-current-user": () => "0\n",
      whoami: () => "shell\n",
      id: ([flag]) =>
        flag === "-u"
          ? "2000\n"
          : "uid=2000(shell) gid=2000(shell) groups=2000(shell),1004(input) context=u:r:shell:s0\n",
    };
  }
}
