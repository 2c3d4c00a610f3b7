import type { Page } from "./app.ts";
import type { IconName } from "./icons.ts";
import type { Editor, View } from "./view.ts";

type More = Partial<View>;
type Children = (View | false)[];

export function column(children: Children, more: More = {}): View {
  return { className: "android.widget.LinearLayout", children, ...more };
}

export function row(children: Children, more: More = {}): View {
  return column(children, { horizontal: true, centered: true, ...more });
}

export function list(children: Children, more: More = {}): View {
  const className = "androidx.recyclerview.widget.RecyclerView";
  return column(children, { className, id: "list", scrolls: true, grow: true, ...more });
}

export function spacer(more: More = { grow: true }): View {
  return { className: "android.widget.Space", ...more };
}

export function text(words: string, more: More = {}): View {
  return { className: "android.widget.TextView", text: words, ...more };
}

export function image(icon: IconName, more: More = {}): View {
  return { className: "android.widget.ImageView", icon, width: 24, height: 24, ...more };
}

export function button(label: string, onTap: () => void, more: More = {}): View {
  const look: More = { fill: "accent", ink: "onAccent", radius: 22, textSize: 15, padding: [20, 12], centered: true };
  return text(label, { className: "android.widget.Button", onTap, ...look, ...more });
}

export function iconButton(icon: IconName, description: string, onTap: () => void, more: More = {}): View {
  return image(icon, { className: "android.widget.ImageButton", description, onTap, width: 48, height: 48, ...more });
}

export function toggle(checked: boolean, more: More = {}): View {
  return { className: "android.widget.Switch", checked, width: 52, height: 48, ...more };
}

export function slider(value: number, onChange: (fraction: number) => void, more: More = {}): View {
  return { className: "android.widget.SeekBar", slider: { value, onChange }, height: 48, ...more };
}

interface FieldOptions extends More, Omit<Editor, "onChange"> {
  /** Rewrites what is entered, as a field for telephone numbers does. */
  format?(text: string): string;
}

/** A text field whose content is `page.values[id]`. */
export function field(page: Page, id: string, { format, onEnter, multiline, ...more }: FieldOptions = {}): View {
  const onChange = (entered: string): void => {
    page.values[id] = format?.(entered) ?? entered;
  };
  const look: More = { className: "android.widget.EditText", fill: "card", radius: 16, padding: [16, 14] };
  return text(page.values[id] ?? "", { id, editor: { onChange, onEnter, multiline }, ...look, ...more });
}

/** A row of a list, with the ids that Android's own preference rows have. */
export function item(title: string, options: More & { summary?: string; trailing?: View } = {}): View {
  const { summary, trailing, icon, ...more } = options;
  const labels = [
    text(title, { id: "android:id/title", textSize: 18 }),
    summary !== undefined && text(summary, { id: "android:id/summary", textSize: 14, ink: "muted" }),
  ];
  return row(
    [
      icon !== undefined && image(icon, { id: "android:id/icon", width: 44, height: 44, radius: 22, fill: "tint" }),
      column(labels, { className: "android.widget.RelativeLayout", grow: true }),
      trailing ?? false,
    ],
    { padding: [20, 14], gap: 16, ...more },
  );
}

/** As in Android's Settings, the row takes the tap and the switch only shows the state. */
export function switchRow(title: string, checked: boolean, onTap: () => void): View {
  return item(title, { onTap, trailing: toggle(checked, { id: "android:id/switch_widget" }) });
}

/** A page with a toolbar, which has an up button unless the page is the first of its task. */
export function scaffold(page: Page, title: string, body: Children, actions: Children = []): View {
  const up = page.isRoot ? spacer({ width: 12 }) : iconButton("back", "Navigate up", () => page.finish());
  const toolbar = row([up, text(title, { textSize: 22, grow: true }), ...actions], {
    className: "android.view.ViewGroup",
    id: "toolbar",
    height: 64,
    padding: [4, 0],
    gap: 4,
  });
  return column([toolbar, ...body], { grow: true });
}
