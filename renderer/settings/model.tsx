import { useQuery } from "@tanstack/react-query";
import { CircleCheck, Info, LoaderCircle } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { PROVIDERS, type ProviderName } from "../../app/api/model-name.ts";
import type { ModelView } from "../../app/api/operations/models.ts";
import { commonWords } from "../../core/wording/app/common.ts";
import { modelWords } from "../../core/wording/app/models.ts";
import type { Language } from "../../core/wording/message.ts";
import { useAction } from "../data/action.ts";
import { api } from "../data/api.ts";
import { cache } from "../data/cache.ts";
import { useLanguage, useWords } from "../state/words.ts";
import { Button } from "../ui/button.tsx";
import { reveal } from "../ui/focus.ts";
import { Form, Setting } from "../ui/form.tsx";
import { Loaded, Notice, Refusal } from "../ui/states.tsx";
import { Paragraph } from "../ui/text.tsx";

const BRANDS = { anthropic: "Anthropic", openai: "OpenAI", google: "Google" };
const plainText = { className: "field w-64 max-w-1/2", autoComplete: "off", spellCheck: false };

interface Draft {
  provider: ProviderName;
  model: string;
  url: string;
  vision: boolean | null;
  key: string;
}

function draftOf(saved: ModelView | null, provider = saved?.provider ?? "anthropic"): Draft {
  const { model = "", url = null, vision = null } = saved?.provider === provider ? saved : {};
  return { provider, model, url: url ?? "", vision, key: "" };
}

export function Model(): ReactNode {
  const words = useWords(modelWords);
  return (
    <Loaded query={useQuery({ queryKey: ["model"], queryFn: () => api.models.get() })}>
      {(saved) => (
        <>
          <p className="text-soft">{words.intro()}</p>
          {saved?.fromEnvironment && (
            <Notice tone="accent" icon={Info}>
              {words.fromEnvironment()}
            </Notice>
          )}
          <ModelForm saved={saved} />
        </>
      )}
    </Loaded>
  );
}

function ModelForm({ saved }: { saved: ModelView | null }): ReactNode {
  const words = useWords(modelWords);
  const [edited, setEdited] = useState<Draft>();
  const language = useLanguage();
  const [lastTest, setTest] = useState<"running" | { ok: boolean; message: string; language: Language }>();
  // The host worded the result, and would word it again only for another paid request.
  const test = typeof lastTest === "object" && lastTest.language !== language ? undefined : lastTest;
  const draft = edited ?? draftOf(saved);
  const work = useAction(async (change: () => Promise<ModelView | null>) => {
    setTest(undefined);
    const now = await change();
    cache.setQueryData(["model"], now);
    setEdited(undefined);
  }, true);
  const testing = useAction(async () => {
    setTest("running");
    setTest({ ...(await api.models.test().finally(() => setTest(undefined))), language });
  });
  async function save(): Promise<ModelView> {
    const now = await api.models.set({ ...draft, url: draft.url.trim() || null, key: draft.key.trim() || undefined });
    testing.run();
    return now;
  }
  const busy = work.disabled || testing.disabled;
  return (
    <Form className="flex flex-col gap-3" onSubmit={() => busy || work.run(save)}>
      <Fields draft={draft} saved={saved} onChange={setEdited} />
      <div className="flex flex-wrap gap-2">
        <Button type="submit" look="primary" className="mr-auto" disabled={busy}>
          {words.save()}
        </Button>
        {saved?.key && "place" in saved.key && (
          <Button disabled={busy} onClick={() => work.run(() => api.models.set({ ...saved, key: null }))}>
            {words.deleteKey()}
          </Button>
        )}
        {saved && (
          <Button look="danger" disabled={busy} onClick={() => work.run(() => api.models.clear().then(() => null))}>
            {words.clear()}
          </Button>
        )}
      </div>
      <Refusal error={work.error ?? (typeof test === "object" && !test.ok ? test.message : undefined)} />
      <div ref={test && reveal} role="status" className="min-h-9">
        {test === "running" && (
          <Notice tone="soft" icon={LoaderCircle}>
            {words.testing()}
          </Notice>
        )}
        {typeof test === "object" && test.ok && (
          <Notice tone="good" icon={CircleCheck}>
            <Paragraph>{test.message}</Paragraph>
          </Notice>
        )}
      </div>
    </Form>
  );
}

interface FieldsProps {
  draft: Draft;
  saved: ModelView | null;
  onChange(draft: Draft): void;
}

function Fields({ draft, saved, onChange }: FieldsProps): ReactNode {
  const words = useWords(modelWords);
  const common = useWords(commonWords);
  const compatible = draft.provider === "openai-compatible";
  const key = saved?.provider === draft.provider && (saved.url ?? "") === draft.url ? saved.key : null;
  const bound = (field: "model" | "url" | "key"): ComponentProps<"input"> => ({
    ...plainText,
    value: draft[field],
    onChange: ({ target }) => onChange({ ...draft, [field]: target.value }),
  });
  return (
    <div className="card divide-y">
      <Setting name={words.provider()}>
        <select
          className={plainText.className}
          value={draft.provider}
          onChange={({ target }) => onChange(draftOf(saved, PROVIDERS[target.selectedIndex]))}
        >
          {PROVIDERS.map((provider) => (
            <option key={provider} value={provider}>
              {provider === "openai-compatible" ? words.compatible() : BRANDS[provider]}
            </option>
          ))}
        </select>
      </Setting>
      <Setting name={words.name()} hint={words.nameHint()}>
        <input {...bound("model")} required maxLength={200} />
      </Setting>
      <Setting name={words.address()} hint={compatible ? words.addressHint() : words.ownAddressHint()}>
        <input {...bound("url")} required={compatible} placeholder={compatible ? "http://localhost:11434/v1" : ""} />
      </Setting>
      <Setting
        name={words.key()}
        hint={!key ? words.keyHint() : "place" in key ? words[key.place]() : words.variable(key)}
      >
        <input {...bound("key")} type="password" autoComplete="new-password" placeholder={key ? words.keepKey() : ""} />
      </Setting>
      <Setting name={words.vision()} hint={words.visionHint()}>
        <select
          className={plainText.className}
          value={String(draft.vision)}
          onChange={({ target }) => onChange({ ...draft, vision: JSON.parse(target.value) })}
        >
          <option value="null">{words.auto()}</option>
          <option value="true">{common.yes()}</option>
          <option value="false">{common.no()}</option>
        </select>
      </Setting>
    </div>
  );
}
