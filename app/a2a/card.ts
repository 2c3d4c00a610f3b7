import { AgentCard } from "@a2a-js/sdk";
import { installedVersion } from "../api/connect/installation.ts";
import { A2A_PATH } from "../api/wire.ts";

/** It is served without a token, so it says nothing of this computer's phones. */
export function agentCard(url: string): AgentCard {
  return AgentCard.fromJSON({
    name: "Antrean",
    description: "Operates Android phones through one supervised queue. A person approves every consequential step.",
    version: installedVersion(),
    supportedInterfaces: [{ url: url + A2A_PATH, protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
    capabilities: { streaming: true, pushNotifications: false },
    securitySchemes: { token: { httpAuthSecurityScheme: { scheme: "Bearer", description: "An agent's token" } } },
    securityRequirements: [{ schemes: { token: { list: [] } } }],
    defaultInputModes: ["text/plain", "application/json"],
    defaultOutputModes: ["text/plain", "application/json", "image/jpeg", "image/png"],
    skills: [
      {
        id: "request",
        name: "Carry out a request",
        description: "Takes a request in English or Indonesian. The message's metadata may name a `device`.",
        tags: ["android", "phone"],
        examples: ["what is the battery level", "turn on do not disturb for 30 minutes", "take a screenshot"],
      },
      {
        id: "call",
        name: "Call one tool",
        description: "Takes one data part with a `tool` of the catalogue and its `input`.",
        tags: ["android", "tool"],
        examples: ['{"tool": "wifi_set", "input": {"enabled": false}}'],
      },
    ],
  });
}
