// The package's entry would also bring its test registry, and with it a validator that is not installed.
import Form from "@rjsf/core/lib/components/Form.js";
import type {
  FieldTemplateProps,
  IconButtonProps,
  ObjectFieldTemplateProps,
  RJSFSchema,
  ValidatorType,
  WidgetProps,
} from "@rjsf/utils";
import { Plus, X } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { commonWords } from "../../core/wording/app/common.ts";
import { composerWords } from "../../core/wording/app/conversations.ts";
import { useWords } from "../state/words.ts";
import { Button } from "./button.tsx";

const FIELDS_SHOWN = 6;

// The host checks the input and words the refusal. The usual validator compiles code, which the page's policy forbids.
const leftToHost: ValidatorType = {
  isValid: () => true,
  rawValidation: () => ({}),
  validateFormData: () => ({ errors: [], errorSchema: {} }),
};

function FieldTemplate({ id, label, required, rawDescription, schema, children }: FieldTemplateProps): ReactNode {
  const words = useWords(composerWords);
  if (id === "root") return children;
  return (
    <div className="grid min-w-0 flex-1 grid-cols-[7.5rem_minmax(0,1fr)] gap-x-3 gap-y-0.5 in-[.border-l-2]:grid-cols-[6.5rem_minmax(0,1fr)]">
      <label htmlFor={id} className="row-span-2 pt-1 font-medium wrap-anywhere">
        {label}
        {!required && <span className="block text-xs font-normal text-soft"> {words.optional()}</span>}
      </label>
      <div className={schema.type === "object" ? "border-l-2 pl-3" : ""}>{children}</div>
      {rawDescription && <p className="text-xs text-soft">{rawDescription}</p>}
    </div>
  );
}

function ObjectFieldTemplate({ properties, schema }: ObjectFieldTemplateProps): ReactNode {
  const words = useWords(composerWords);
  if (properties.length === 0) return <p>{words.noInput()}</p>;
  const isRare = (name: string, at: number): boolean =>
    properties.length > FIELDS_SHOWN + 2 && at >= FIELDS_SHOWN && !schema.required?.includes(name);
  const { usual = [], rare } = Object.groupBy(properties, ({ name }, at) => (isRare(name, at) ? "rare" : "usual"));
  return (
    <div className="flex flex-col gap-3">
      {usual.map(({ content }) => content)}
      {rare && (
        <details>
          <summary className="caption w-fit rounded">{words.moreFields({ count: rare.length })}</summary>
          <div className="mt-3 flex flex-col gap-3">{rare.map(({ content }) => content)}</div>
        </details>
      )}
    </div>
  );
}

/** A checkbox cannot tell "no" from "left out". */
function YesOrNo({ id, value, required, onChange }: WidgetProps): ReactNode {
  const words = useWords(commonWords);
  return (
    <select
      id={id}
      required={required}
      value={String(value ?? "")}
      onChange={({ target }) => onChange(target.value ? target.value === "true" : undefined)}
    >
      <option value="" />
      <option value="true">{words.yes()}</option>
      <option value="false">{words.no()}</option>
    </select>
  );
}

function AddButton({ onClick }: IconButtonProps): ReactNode {
  return (
    <Button icon={Plus} onClick={onClick}>
      {useWords(composerWords).addItem()}
    </Button>
  );
}

function RemoveButton({ onClick }: IconButtonProps): ReactNode {
  return (
    <Button look="quiet" icon={X} onClick={onClick}>
      {useWords(composerWords).removeItem()}
    </Button>
  );
}

const nothing = (): null => null;
const look = {
  templates: {
    FieldTemplate,
    ObjectFieldTemplate,
    ArrayFieldTitleTemplate: nothing,
    ArrayFieldDescriptionTemplate: nothing,
    ButtonTemplates: { AddButton, RemoveButton, MoveUpButton: nothing, MoveDownButton: nothing },
  },
  widgets: { CheckboxWidget: YesOrNo },
  experimental_defaultFormStateBehavior: { emptyObjectFields: "skipDefaults" },
} as const;

/** Without the optional groups that were left empty. */
function filledIn(data: Record<string, unknown>): Record<string, unknown> {
  return JSON.parse(JSON.stringify(data), (key, value) => (key && JSON.stringify(value) === "{}" ? undefined : value));
}

/** Where text is short for a whole object, as "below": "Total" is, the form offers the text alone. */
function simplified(schema: RJSFSchema): RJSFSchema {
  return JSON.parse(JSON.stringify(schema), (_key, value) => {
    const [first, second, ...more] = value?.anyOf ?? [];
    if (first?.type !== "string" || second?.type !== "object" || more.length > 0) return value;
    return { ...first, description: value.description };
  });
}

interface SchemaFormProps {
  schema: Record<string, unknown>;
  onSubmit(input: Record<string, unknown>): void;
  /** The buttons. */
  children: ReactNode;
}

export default function SchemaForm({ schema, onSubmit, children }: SchemaFormProps): ReactNode {
  const [data, setData] = useState({});
  const simple = useMemo(() => simplified(schema), [schema]);
  return (
    <div ref={focusFirst} className="-mx-1 min-h-0 scroll-pb-16 overflow-y-auto px-1 pt-1">
      <Form
        {...look}
        className="rjsf flex flex-col gap-3"
        schema={simple}
        noHtml5Validate
        validator={leftToHost}
        formData={data}
        onChange={({ formData }) => setData(formData)}
        onSubmit={({ formData }) => onSubmit(filledIn(formData ?? {}))}
      >
        <div className="sticky bottom-0 flex flex-col gap-2 border-t bg-raised pt-3">{children}</div>
      </Form>
    </div>
  );
}

function focusFirst(form: HTMLElement | null): void {
  form?.querySelector<HTMLElement>("input, select, button")?.focus();
}
