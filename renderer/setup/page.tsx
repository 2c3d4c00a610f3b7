import { Tabs } from "radix-ui";
import type { ReactNode } from "react";
import { setupWords } from "../../core/wording/app/phones.ts";
import { shellWords } from "../../core/wording/app/shell.ts";
import { api } from "../data/api.ts";
import { useDevices } from "../data/queries.ts";
import { useWords } from "../state/words.ts";
import { ActionButton } from "../ui/button.tsx";
import { PageBody, PageHeader, Section } from "../ui/layout.tsx";
import { Findings } from "./findings.tsx";
import { CodePairing, QrPairing, welcome } from "./pairing.tsx";

/** The first run, and later the way to one more phone. */
export default function SetupPage(): ReactNode {
  const words = useWords(setupWords);
  const shell = useWords(shellWords);
  const isFirst = useDevices().data?.devices.length === 0;
  const ways = [
    { name: "usb", steps: [words.usbDebugging(), words.usbPlug()], content: null },
    { name: "qr", steps: [words.wireless(), words.scan()], content: <QrPairing /> },
    { name: "code", steps: [words.wireless(), words.enterCode()], content: <CodePairing /> },
  ] as const;
  return (
    <>
      <PageHeader title={shell.addPhone()} />
      <PageBody>
        {isFirst && (
          <div>
            <h2 className="text-xl font-semibold tracking-tight">{words.welcome()}</h2>
            <p className="mt-1 text-soft">{words.intro()}</p>
          </div>
        )}
        <div className="flex flex-wrap items-center gap-3 rounded-lg bg-accent-tint px-4 py-3">
          <p className="min-w-48 flex-1">
            <span className="block font-semibold">{words.virtualTitle()}</span>
            <span className="text-soft">{words.virtualHint()}</span>
          </p>
          <ActionButton look="primary" action={async () => welcome(await api.devices.addVirtual())}>
            {words.virtualStart()}
          </ActionButton>
        </div>
        <Section title={words.own()}>
          <Tabs.Root defaultValue="usb" className="card">
            <Tabs.List aria-label={words.own()} className="flex gap-1 border-b p-1.5">
              {ways.map(({ name }) => (
                <Tabs.Trigger key={name} value={name} className="tab">
                  {words[name]()}
                </Tabs.Trigger>
              ))}
            </Tabs.List>
            {ways.map(({ name, steps, content }) => (
              <Tabs.Content key={name} value={name} className="flex flex-col gap-4 rounded-b-lg p-4">
                <ol className="flex list-decimal flex-col gap-1.5 pl-5 marker:text-soft">
                  {[words.developer(), ...steps].map((step) => (
                    <li key={step}>{step}</li>
                  ))}
                </ol>
                {content}
              </Tabs.Content>
            ))}
          </Tabs.Root>
        </Section>
        <Findings />
      </PageBody>
    </>
  );
}
