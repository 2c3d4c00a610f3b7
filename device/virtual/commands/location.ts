import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines } from "../shell/table.ts";

/** The last known position. */
export class Location {
  readonly #phone: VirtualPhone;
  /** `sinceBoot` is when it was taken, as Android writes a duration. */
  fix: { latitude: number; longitude: number; accuracy: number; sinceBoot: string } | undefined = {
    latitude: -6.175392,
    longitude: 106.827153,
    accuracy: 14,
    sinceBoot: "+3d3h55m0s520ms",
  };

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
  }

  commands(): Commands {
    return { "dumpsys location": () => this.#dump() };
  }

  #dump(): string {
    const { api, connectivity } = this.#phone;
    // Turning location off clears the last position.
    const fix = connectivity.location ? this.fix : undefined;
    const place = fix && `${fix.latitude.toFixed(6)},${fix.longitude.toFixed(6)}`;
    const last =
      fix && `Location[network ${place} hAcc=${fix.accuracy.toFixed(api >= 31 ? 1 : 0)} et=${fix.sinceBoot}]`;
    if (api < 30) {
      const known = ["  Last Known Locations:", !!last && `    network: ${last}`];
      return lines("Current Location Manager state:", ...known, "  Last Known Locations Coarse Intervals:");
    }
    return lines(
      ...["Location Manager State:", "  Location Providers:"],
      ...["    network provider:", `      last location=${last ?? "null"}`, `      enabled=${connectivity.location}`],
      ...["    gps provider:", "      last location=null", `      enabled=${connectivity.location}`],
    );
  }
}
