// The package's entry would also bring its test registry, and with it a validator that is not installed.
import Form from "@rjsf/core/lib/components/Form.js";
import type {
  FieldTemplateProps,
  IconButtonProps,
  ObjectFieldTemplateProps,
  ValidatorType,
  WidgetProps,
} from "@rjsf/utils";
import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { commonWords } from "../../core/wording/app/common.ts";
import { composerWords } from "../../core/wording/app/conversations.ts";
import { useWords } from "../state/words.ts";
import { Button } from "./button.tsx";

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
    <div className="flex min-w-0 flex-1 flex-col gap-1">
      <label htmlFor={id} className="font-medium">
        {label}
        {!required && <span className="font-normal text-soft"> ({words.optional()})</span>}
      </label>
      <div className={schema.type === "object" ? "border-l-2 pl-3" : ""}>{children}</div>
      {rawDescription && <p className="text-xs text-soft">{rawDescription}</p>}
    </div>
  );
}

function ObjectFieldTemplate({ properties }: ObjectFieldTemplateProps): ReactNode {
  const words = useWords(composerWords);
  if (properties.length === 0) return <p>{words.noInput()}</p>;
  return <div className="flex flex-col gap-3">{properties.map(({ content }) => content)}</div>;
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

interface SchemaFormProps {
  schema: Record<string, unknown>;
  onSubmit(input: Record<string, unknown>): void;
  /** The buttons. */
  children: ReactNode;
}

export function SchemaForm({ schema, onSubmit, children }: SchemaFormProps): ReactNode {
  const [data, setData] = useState({});
  return (
    <div ref={focusFirst} className="-m-1 min-h-0 overflow-y-auto p-1">
      <Form
        {...look}
        className="rjsf flex flex-col gap-3"
        schema={schema}
        validator={leftToHost}
        formData={data}
        onChange={({ formData }) => setData(formData)}
        onSubmit={({ formData }) => onSubmit(filledIn(formData ?? {}))}
      >
        {children}
      </Form>
    </div>
  );
}

function focusFirst(form: HTMLElement | null): void {
  form?.querySelector<HTMLElement>("input, select, button")?.focus();
}
