import { z } from "zod";
import { Fault } from "../../core/contract/fault.ts";
import type { Collection } from "../../core/store/collection.ts";
import type { Store } from "../../core/store/store.ts";
import { serverWords } from "../../core/wording/runs.ts";
import { type Endpoint, formatAddress, parseEndpoint } from "../../device/adb/address.ts";
import { AdbServer } from "../../device/adb/server.ts";
import type { PhoneDirectory, ServerListing } from "../../device/phones/directory.ts";
import { VIRTUAL_SERVER } from "./virtual-phones.ts";

const ADB_PORT = 5037;
const serverSchema = z.object({ name: z.string(), address: z.object({ host: z.string(), port: z.int() }) });

/** Takes `ADB_SERVER_SOCKET`'s form too. adb listens on IPv4's loopback, and Node may take `localhost` for IPv6's. */
function endpointOf(text: string): Endpoint {
  const { host, port } = parseEndpoint(text.replace(/^tcp:/i, ""), ADB_PORT);
  return { host: host.toLowerCase().replace(/^localhost$/, "127.0.0.1"), port };
}

/** Other machines' adb servers that the person has added. None is ever started from here, not even behind a tunnel. */
export class AddedServers {
  readonly #stored: Collection<typeof serverSchema>;
  readonly #directory: PhoneDirectory;
  readonly #mayReachOut: boolean;

  constructor(store: Store, directory: PhoneDirectory, mayReachOut: boolean) {
    this.#stored = store.collection("adb-servers", serverSchema);
    this.#directory = directory;
    this.#mayReachOut = mayReachOut;
    if (mayReachOut) for (const server of this.#stored.all()) directory.addServer(new AdbServer(server));
  }

  has(name: string): boolean {
    return this.#stored.get(name) !== undefined;
  }

  async add(text: string, chosenName: string | undefined): Promise<ServerListing> {
    if (!this.#mayReachOut) throw new Fault("refused", serverWords.inDemo());
    const directory = this.#directory;
    const endpoint = endpointOf(text);
    const address = formatAddress(endpoint);
    const name = chosenName ?? address;
    const server = new AdbServer({ name, address: endpoint });
    await server.query("host:version");
    const same = directory.servers().find((each) => each.address === address);
    // One that is followed only because a caller's variables named it goes by its address, and gives way.
    const isPassing = same?.name === address && !this.has(address);
    if (same && !isPassing) throw new Fault("refused", serverWords.known({ address, name: same.name }));
    const isTaken = directory.servers().some((each) => each.name === name && each.address !== address);
    if (isTaken || name === VIRTUAL_SERVER) throw new Fault("refused", serverWords.nameTaken({ name }));
    this.#stored.save(name, { name, address: endpoint });
    if (same) directory.removeServer(same.name);
    directory.addServer(server);
    await directory.ready();
    return { name, address, problem: undefined };
  }

  remove(nameOrAddress: string): void {
    const found = this.#stored
      .all()
      .find(({ name, address }) => [name, formatAddress(address)].includes(nameOrAddress));
    if (!found) throw new Fault("not_found", serverWords.notAdded({ name: nameOrAddress }));
    this.#stored.delete(found.name);
    this.#directory.removeServer(found.name);
  }
}
