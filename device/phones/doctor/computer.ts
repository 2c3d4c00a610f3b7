import { reasonOf } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import { formatAddress } from "../../adb/address.ts";
import { findPrograms, type ProgramSearch, programVersion } from "../../adb/program.ts";
import type { AdbServer } from "../../adb/server.ts";
import { checkDiscovery } from "../../adb/wireless.ts";
import type { PhoneDirectory } from "../directory.ts";
import type { Finding, Verdict } from "./finding.ts";

const words = defineMessages("doctorComputer", {
  noServer: {
    en: "The adb server at {address} cannot be used.",
    id: "Server adb di {address} tidak dapat digunakan.",
  },
  server: {
    en: "The adb server at {address} answers, with protocol {protocol}.",
    id: "Server adb di {address} menjawab, dengan protokol {protocol}.",
  },
  program: { en: "adb {release} is at {path}.", id: "adb {release} ada di {path}." },
  noProgram: {
    en: "If the adb server ends, Antrean cannot start it again.",
    id: "Jika server adb berhenti, Antrean tidak dapat menjalankannya lagi.",
  },
  clash: {
    en: "The running server speaks protocol {protocol}, and {others}. Each adb ends a server of another version, which drops every phone.",
    id: "Server yang berjalan memakai protokol {protocol}, sedangkan {others}. Setiap adb menghentikan server versi lain, sehingga semua ponsel terputus.",
  },
  speaks: { en: "{path} speaks {protocol}", id: "{path} memakai {protocol}" },
  clashRemedy: {
    en: "Keep one adb: point PATH, ANDROID_HOME and your IDE at the same platform-tools, then run `adb kill-server`.",
    id: "Pakai satu adb saja: arahkan PATH, ANDROID_HOME, dan IDE Anda ke platform-tools yang sama, lalu jalankan `adb kill-server`.",
  },
  pairing: {
    en: "adb can pair with phones, and discover them on the network.",
    id: "adb dapat memasangkan ponsel dan menemukannya di jaringan.",
  },
  noPairing: {
    en: "Phones cannot be discovered on the network, or paired by QR code.",
    id: "Ponsel tidak dapat ditemukan di jaringan atau dipasangkan dengan kode QR.",
  },
});

/** One adb server, and the adb programs that could start or end it. */
export async function checkServer(directory: PhoneDirectory, name: string, address: string): Promise<Finding[]> {
  const finding = (check: string, verdict: Verdict): Finding => ({ check, device: null, ...verdict });
  try {
    const server = await directory.server(name);
    const protocol = await server.protocol();
    return [
      ...(server.program ? [finding("adb", await checkPrograms(server.program, protocol))] : []),
      finding("server", { status: "ok", detail: words.server({ address: formatAddress(server.address), protocol }) }),
      finding("pairing", await checkPairing(server)),
    ];
  } catch (error) {
    return [finding("server", { status: "failed", detail: words.noServer({ address }), remedy: reasonOf(error) })];
  }
}

async function checkPrograms(search: ProgramSearch, protocol: number): Promise<Verdict> {
  try {
    const [path, ...rest] = findPrograms(search);
    const used = { path, ...(await programVersion(path, search.env)) };
    // Another adb that does not even run ends no server.
    const tried = await Promise.allSettled(
      rest.map(async (other) => ({ path: other, ...(await programVersion(other, search.env)) })),
    );
    const others = [used, ...tried.flatMap((each) => (each.status === "fulfilled" ? each.value : []))]
      .filter((program) => program.protocol !== protocol)
      .map((program) => words.speaks({ path: program.path, protocol: program.protocol }));
    if (others.length === 0) return { status: "ok", detail: words.program({ path, release: used.release }) };
    return { status: "warning", detail: words.clash({ protocol, others }), remedy: words.clashRemedy() };
  } catch (error) {
    return { status: "warning", detail: words.noProgram(), remedy: reasonOf(error) };
  }
}

function checkPairing(server: AdbServer): Promise<Verdict> {
  return checkDiscovery(server).then(
    () => ({ status: "ok", detail: words.pairing() }),
    (error) => ({ status: "warning", detail: words.noPairing(), remedy: reasonOf(error) }),
  );
}
