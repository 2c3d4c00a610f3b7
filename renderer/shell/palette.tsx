import { type ReactNode, useState } from "react";
import { listWords } from "../../core/wording/app/conversations.ts";
import { shellWords } from "../../core/wording/app/shell.ts";
import { useConversations } from "../data/queries.ts";
import { openConversation } from "../state/window.ts";
import { say, useWords } from "../state/words.ts";
import { Dialog } from "../ui/overlays.tsx";
import { matches, Picker, PickerGroup, PickerItem } from "../ui/picker.tsx";
import { StatusIcon, StatusWord } from "../ui/status.tsx";
import { Text } from "../ui/text.tsx";
import { paletteOpen, windowCommands } from "./commands.ts";
import { Keys } from "./keys.tsx";

export function Palette(): ReactNode {
  const words = useWords(shellWords);
  const list = useWords(listWords);
  const [search, setSearch] = useState("");
  const found = useConversations({ search, archived: false });
  const conversations = (found.data?.items ?? []).filter(
    ({ name }) => !found.isPlaceholderData || matches(name, search),
  );
  const commands = windowCommands
    .get()
    .filter(({ title }) => title !== shellWords.commands && matches(say(title()), search));
  const choose = (run: () => unknown) => (): void => {
    paletteOpen.set(false);
    run();
  };
  return (
    <Dialog bare title={words.commands()} onClose={() => paletteOpen.set(false)}>
      <Picker label={words.commands()} search={search} onSearch={setSearch}>
        <PickerGroup title={words.actions()}>
          {commands.map(({ title, icon: Icon, keys, run }) => (
            <PickerItem key={title().key} value={title().key} onSelect={choose(run)}>
              <Icon className="text-soft" />
              {say(title())}
              {keys && <Keys keys={keys} />}
            </PickerItem>
          ))}
        </PickerGroup>
        <PickerGroup title={list.title()}>
          {conversations.slice(0, 20).map(({ id, name, status }) => (
            <PickerItem key={id} value={id} onSelect={choose(() => openConversation(id))}>
              {status && <StatusIcon status={status} />}
              <Text className="mr-auto truncate">{name}</Text>
              {status && <StatusWord status={status} />}
            </PickerItem>
          ))}
        </PickerGroup>
      </Picker>
    </Dialog>
  );
}
