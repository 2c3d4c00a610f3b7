import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import { inZone } from "../../app/api/due-time.ts";
import { riskWords } from "../../core/wording/app/common.ts";
import { schedulePageWords } from "../../core/wording/app/workflows.ts";
import { useAction } from "../data/action.ts";
import { api, messageOf } from "../data/api.ts";
import { useLanguage, useWords } from "../state/words.ts";
import { Button } from "../ui/button.tsx";
import { Field, Form } from "../ui/layout.tsx";
import { Dialog } from "../ui/overlays.tsx";
import { Refusal } from "../ui/states.tsx";
import { Paragraph } from "../ui/text.tsx";
import { ParameterFields, PhoneField, settleParameters, type Values } from "./job-fields.tsx";
import { Check, Choice, DialogButtons, useWorkflows } from "./parts.tsx";

const GRANTABLE = ["private", "change", "external", "destructive"] as const;
const RUNS_SHOWN = 3;

interface Props {
  workflow?: string;
  onAdded?(): void;
  onClose(): void;
}

export function ScheduleDialog({ workflow: given = "", onAdded, onClose }: Props): ReactNode {
  const words = useWords(schedulePageWords);
  const workflows = useWorkflows().data ?? [];
  const [chosen, choose] = useState(given);
  const [values, setValues] = useState<Values>(new Map());
  const workflow = workflows.find(({ id }) => id === chosen);
  const add = useAction(async (field: (name: string) => string) => {
    await api.schedules.add({
      ...(workflow
        ? { workflow: workflow.id, params: await settleParameters(workflow, values) }
        : { request: field("request") }),
      when: field("when"),
      zone: field("zone"),
      name: field("name") || undefined,
      device: field("device") || undefined,
      allow: GRANTABLE.filter((risk) => field(risk)),
      allowApps: field("apps")
        .split(/[\s,]+/)
        .filter(Boolean),
      allowCommands: field("commands") !== "",
    });
    onClose();
    onAdded?.();
  }, true);
  return (
    <Dialog title={words.create()} onClose={onClose}>
      <Form className="flex min-h-0 flex-col gap-3" onSubmit={add.run}>
        <div className="-m-1 flex flex-col gap-3 overflow-y-auto p-1">
          <div className="flex gap-2">
            <Choice
              label={words.job()}
              value={chosen}
              onChange={({ target }) => {
                choose(target.value);
                setValues(new Map());
              }}
            >
              <option value="">{words.aRequest()}</option>
              {workflows.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Choice>
            <Field label={words.name()} name="name" maxLength={200} />
          </div>
          {workflow ? (
            <ParameterFields workflow={workflow} values={values} onChange={setValues} />
          ) : (
            <Field label={words.request()} name="request" required />
          )}
          <PhoneField />
          <Timing />
          <Grants ofWorkflow={workflow !== undefined} />
        </div>
        <Refusal error={add.error} />
        <DialogButtons onCancel={onClose}>
          <Button type="submit" look="primary" disabled={add.disabled}>
            {words.add()}
          </Button>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}

/** The fields `when` and `zone`, with the runs that they come to. */
function Timing(): ReactNode {
  const words = useWords(schedulePageWords);
  const language = useLanguage();
  const zones = useId();
  const [when, setWhen] = useState("");
  const [zone, setZone] = useState(() => Intl.DateTimeFormat().resolvedOptions().timeZone);
  const isGiven = when.trim() !== "" && zone.trim() !== "";
  const { data, error } = useQuery({
    queryKey: ["schedule-preview", when, zone],
    queryFn: () => api.schedules.preview({ when, zone: zone.trim() }),
    enabled: isGiven,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <>
      <div className="grid grid-cols-[3fr_2fr] gap-2">
        <Field
          label={words.when()}
          name="when"
          required
          maxLength={300}
          placeholder={words.example()}
          value={when}
          onChange={({ target }) => setWhen(target.value)}
        />
        <Field
          label={words.zone()}
          name="zone"
          required
          list={zones}
          value={zone}
          onChange={({ target }) => setZone(target.value)}
        />
        <datalist id={zones}>
          {Intl.supportedValuesOf("timeZone").map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      <div role="status" className="min-h-23 shrink-0 rounded-md bg-hover px-3 py-2">
        <p className="caption">{words.nextRuns()}</p>
        {error && <Paragraph className="text-warn">{messageOf(error)}</Paragraph>}
        {isGiven &&
          data?.next.slice(0, RUNS_SHOWN).map((time) => <p key={time}>{inZone(time, data.zone, language)}</p>)}
      </div>
    </>
  );
}

function Grants({ ofWorkflow }: { ofWorkflow: boolean }): ReactNode {
  const words = useWords(schedulePageWords);
  const risks = useWords(riskWords);
  return (
    <fieldset className="flex min-w-0 flex-col gap-1">
      <legend className="caption mb-1">{words.grants()}</legend>
      {ofWorkflow && <Check name="commands">{words.commands()}</Check>}
      <div className="flex flex-wrap gap-x-4">
        {GRANTABLE.map((risk) => (
          <Check key={risk} name={risk}>
            {risks[risk]()}
          </Check>
        ))}
      </div>
      <Field label={words.apps()} name="apps" />
      <p className="text-xs text-soft">{words.grantsHint()}</p>
    </fieldset>
  );
}
