import { z } from "zod";
import { anyCaller, id, operatorOnly } from "../operation.ts";

const deviceSchema = z.object({
  /** The hardware's own id, the same by every route. */
  id: z.string(),
  /** The adb serial of the route in use. */
  serial: z.string(),
  name: z.string(),
  state: z.enum(["online", "offline", "unauthorized"]),
  model: z.string().nullable(),
  android: z.string().nullable(),
  routes: z.array(z.object({ serial: z.string(), kind: z.enum(["usb", "network"]) })),
  virtual: z.boolean(),
  /** Kept from test suites and outside agents unless they name it. */
  personal: z.boolean(),
  /** Someone is touching it, or it is ringing. */
  inUse: z.boolean(),
  /** That the helper app has been installed on it, or why plain shell commands are in use. */
  note: z.string().nullable(),
  holder: z
    .union([z.object({ kind: z.literal("task"), task: z.string() }), z.object({ kind: z.literal("person") })])
    .nullable(),
  /** The tasks that wait for a turn, first to last. */
  line: z.array(z.string()),
});
export type DeviceView = z.infer<typeof deviceSchema>;

const findingSchema = z.object({
  check: z.string(),
  device: z.string().nullable(),
  status: z.enum(["ok", "warning", "failed"]),
  detail: z.string(),
  remedy: z.string().nullable(),
});
export type FindingView = z.infer<typeof findingSchema>;

const serverSchema = z.object({
  name: z.string(),
  address: z.string(),
  /** The person added it, and may remove it. */
  added: z.boolean(),
  phones: z.number(),
  /** Why it cannot be reached. */
  problem: z.string().nullable(),
});
export type ServerView = z.infer<typeof serverSchema>;

const address = z.string().trim().min(1).max(300);
const onDevice = z.object({ device: id });

export const devices = {
  /** `problem` says why adb cannot be reached, with the remedy. */
  list: anyCaller.output(z.object({ devices: z.array(deviceSchema), problem: z.string().nullable() })),
  update: operatorOnly
    .input(onDevice.extend({ name: z.string().trim().max(100).optional(), personal: z.boolean().optional() }))
    .output(deviceSchema),
  connect: operatorOnly.input(z.object({ address })).output(deviceSchema),
  disconnect: operatorOnly.input(onDevice).output(z.void()),
  /** Gives the phone if it could also be connected; else connect it by the address on its wireless debugging page. */
  pair: operatorOnly.input(z.object({ address, code: z.string().max(100) })).output(deviceSchema.nullable()),
  /** Show `payload` as a QR code, then call `awaitQr`, which answers once a phone has scanned it. */
  beginQr: operatorOnly.output(z.object({ payload: z.string() })),
  awaitQr: operatorOnly.input(z.object({ payload: z.string().max(200) })).output(deviceSchema.nullable()),
  /** Phones that announce wireless debugging on this network. */
  discover: operatorOnly.output(z.array(z.object({ name: z.string(), address: z.string(), pairing: z.boolean() }))),
  switchToWifi: operatorOnly.input(onDevice).output(deviceSchema),
  /** The adb servers whose phones are listed. */
  servers: operatorOnly.output(z.array(serverSchema)),
  /** Another machine's adb server, as HOST:PORT. It must answer now, and is followed from then on, also after a restart. */
  addServer: operatorOnly.input(z.object({ address, name: id.optional() })).output(serverSchema),
  /** By name or address. */
  removeServer: operatorOnly.input(z.object({ server: address })).output(z.void()),
  addVirtual: operatorOnly.output(deviceSchema),
  /** `report` is the findings with nothing personal in them, for a bug tracker. */
  doctor: operatorOnly
    .input(z.object({ device: id.optional() }))
    .output(z.object({ findings: z.array(findingSchema), report: z.string() })),
  removeHelper: operatorOnly.input(z.object({ device: id.optional() })).output(z.void()),
};
