import { CornerDownRight, Play } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { startWords } from "../../core/wording/app/conversations.ts";
import { shellWords } from "../../core/wording/app/shell.ts";
import { api } from "../data/api.ts";
import { useDevices } from "../data/queries.ts";
import { openConversation } from "../state/window.ts";
import { useWords } from "../state/words.ts";
import { ActionButton, Button } from "../ui/button.tsx";
import { PageBody, PageHeader, Section } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
import { Composer } from "./composer.tsx";
import { useDraft, usePhoneChoice } from "./draft.ts";

const SetupPage = lazy(() => import("../setup/page.tsx"));

/** A conversation that is not yet begun, or with no phone, the way to one. */
export function StartPage(): ReactNode {
  const words = useWords(startWords);
  const shell = useWords(shellWords);
  const devices = useDevices();
  if (devices.data?.devices.length === 0) return <SetupPage />;
  return (
    <Loaded query={devices}>
      {() => (
        <>
          <PageHeader title={shell.newConversation()} />
          <PageBody>
            <div className="m-auto flex w-full max-w-md flex-col gap-6">
              <div>
                <h2 className="text-xl font-semibold tracking-tight">{words.title()}</h2>
                <p className="mt-1 text-soft">{words.hint()}</p>
              </div>
              <Examples />
            </div>
          </PageBody>
          <Composer conversation="" />
        </>
      )}
    </Loaded>
  );
}

function Examples(): ReactNode {
  const words = useWords(startWords);
  const [, setDraft] = useDraft("");
  const [phone] = usePhoneChoice("");
  const tour = [
    { conversation: words.meetingName(), request: words.meeting() },
    { conversation: words.batteryName(), request: words.battery() },
  ];

  async function startTour(): Promise<void> {
    const [first] = await Promise.all(tour.map((task) => api.tasks.run({ ...task, device: phone?.id, detach: true })));
    if (first) openConversation(first.conversation.id);
  }
  function offer(request: string): void {
    setDraft(request);
    document.querySelector("textarea")?.focus();
  }

  return (
    <>
      <div className="card flex flex-col items-start gap-3 p-4">
        <div>
          <h3 className="font-semibold">{words.tourTitle()}</h3>
          <p className="text-soft">{words.tourHint()}</p>
        </div>
        <dl className="grid w-full grid-cols-[auto_1fr] gap-x-4 gap-y-1 rounded-md bg-hover px-3 py-2">
          {tour.map(({ conversation, request }) => (
            <div key={conversation} className="contents">
              <dt className="text-soft">{conversation}</dt>
              <dd>{request}</dd>
            </div>
          ))}
        </dl>
        <ActionButton icon={Play} action={startTour}>
          {words.tourStart()}
        </ActionButton>
      </div>
      <Section title={words.examples()}>
        <div className="-ml-2.5 flex flex-col items-start">
          {[words.bluetooth(), words.brightness(), words.notes()].map((request) => (
            <Button
              key={request}
              look="quiet"
              icon={CornerDownRight}
              className="font-normal"
              onClick={() => offer(request)}
            >
              {request}
            </Button>
          ))}
        </div>
      </Section>
    </>
  );
}
