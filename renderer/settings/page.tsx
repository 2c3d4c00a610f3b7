import type { ComponentType, ReactNode } from "react";
import { routes } from "../../app/api/desktop.ts";
import { agentPageWords } from "../../core/wording/app/agents.ts";
import { memoryWords, modelWords, secretWords } from "../../core/wording/app/models.ts";
import { settingsWords } from "../../core/wording/app/settings.ts";
import { shellWords } from "../../core/wording/app/shell.ts";
import type { Message } from "../../core/wording/message.ts";
import { useStore } from "../state/store.ts";
import { route } from "../state/window.ts";
import { say, useWords } from "../state/words.ts";
import { PageBody, PageHeader } from "../ui/layout.tsx";
import { Agents } from "./agents.tsx";
import { General } from "./general.tsx";
import { Keyboard } from "./keyboard.tsx";
import { Memory } from "./memory.tsx";
import { Model } from "./model.tsx";
import { Phones } from "./phones.tsx";
import { Rules } from "./rules.tsx";
import { Secrets } from "./secrets.tsx";

interface SettingsSection {
  name: string;
  title(): Message;
  Content: ComponentType;
}

/** An entry here makes a tab, at `#/settings/NAME`. */
const sections: [SettingsSection, ...SettingsSection[]] = [
  { name: "general", title: settingsWords.general, Content: General },
  { name: "phones", title: settingsWords.phones, Content: Phones },
  { name: "model", title: modelWords.title, Content: Model },
  { name: "memory", title: memoryWords.title, Content: Memory },
  { name: "secrets", title: secretWords.title, Content: Secrets },
  { name: "agents", title: agentPageWords.title, Content: Agents },
  { name: "rules", title: settingsWords.rules, Content: Rules },
  { name: "keyboard", title: settingsWords.keyboard, Content: Keyboard },
];

export default function SettingsPage(): ReactNode {
  const words = useWords(settingsWords);
  const shell = useWords(shellWords);
  const hash = useStore(route);
  const open = sections.find(({ name }) => hash === `${routes.settings}/${name}`) ?? sections[0];
  return (
    <>
      <PageHeader title={shell.settings()} />
      <PageBody>
        <nav aria-label={words.sections()} className="-mb-2 flex flex-wrap gap-1">
          {sections.map((section) => (
            <a
              key={section.name}
              href={`${routes.settings}/${section.name}`}
              aria-current={section === open ? "page" : undefined}
              className="tab"
            >
              {say(section.title())}
            </a>
          ))}
        </nav>
        <open.Content />
      </PageBody>
    </>
  );
}
