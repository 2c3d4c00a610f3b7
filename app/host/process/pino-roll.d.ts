declare module "pino-roll" {
  import type { EventEmitter } from "node:events";
  import type { DestinationStream } from "pino";

  export default function roll(options: object): Promise<DestinationStream & EventEmitter>;
}
