import type { Page } from "../ui/app.ts";
import type { View } from "../ui/view.ts";
import { button, column, field, iconButton, list, row, spacer, text, toggle } from "../ui/widgets.ts";

const two = (value: number): string => String(value).padStart(2, "0");
const is24Hour = ({ phone }: Page): boolean => phone.settings.get("system", "time_12_24") === "24";
const FLAT = { fill: undefined, ink: "accent" } as const;

/** DeskClock's tabs for alarms and timers. */
export function clockView(page: Page): View {
  const shown = page.values.tab ?? "Alarm";
  const tab = (name: string): View =>
    text(name, {
      onTap: () => Object.assign(page.values, { tab: name }),
      selected: name === shown,
      ink: name === shown ? "accent" : "muted",
      centered: true,
      grow: true,
      height: 64,
    });
  const body = shown === "Alarm" ? alarms(page) : timers(page);
  return column([row([tab("Alarm"), tab("Timer")], { id: "tabs" }), ...body], { grow: true });
}

function bottomRow(...buttons: (View | false)[]): View {
  return row([spacer(), ...buttons, spacer()], { padding: [16, 16], gap: 16 });
}

function alarms(page: Page): View[] {
  const { phone } = page;
  const rows = phone.clock.alarms.map((alarm) => {
    const { hour, minute, label, enabled } = alarm;
    const onTap = (): unknown => Object.assign(alarm, { enabled: !alarm.enabled, after: phone.now() });
    const time = is24Hour(page)
      ? `${two(hour)}:${two(minute)}`
      : `${hour % 12 || 12}:${two(minute)}\u200a${hour < 12 ? "AM" : "PM"}`;
    const head = row([
      text(time, { id: "digital_clock", textSize: 32, grow: true }),
      toggle(enabled, { id: "onoff", onTap }),
    ]);
    return column([head, label !== "" && text(label, { id: "label", ink: "muted" })], { padding: [20, 12] });
  });
  const add = iconButton("add", "Add alarm", () => pickTime(page), { id: "fab", fill: "tint", radius: 24 });
  return [list(rows, { id: "alarms_recycler_view" }), bottomRow(add)];
}

/** Android's `TimePickerDialog`, without its dial. */
function pickTime(page: Page): void {
  const { values, phone } = page;
  const [HOUR, MINUTE] = ["android:id/input_hour", "android:id/input_minute"];
  Object.assign(values, { [HOUR]: "12", [MINUTE]: "00" });
  const picker = { typing: false, afternoon: true };
  const close = (): void => void Object.assign(page, { dialog: undefined, keyboardShown: false, focus: undefined });
  const confirm = (): void => {
    const [typed, minute] = [Number(values[HOUR]), Number(values[MINUTE])];
    if (!(minute <= 59 && (is24Hour(page) ? typed <= 23 : typed >= 1 && typed <= 12))) return;
    const hour = is24Hour(page) ? typed : (typed % 12) + (picker.afternoon ? 12 : 0);
    phone.clock.addAlarm({ hour, minute, label: "", days: [] });
    close();
  };
  const half = (name: string, afternoon: boolean): View =>
    text(name, {
      className: "android.widget.RadioButton",
      id: `android:id/${name.toLowerCase()}_label`,
      checked: picker.afternoon === afternoon,
      onTap: () => Object.assign(picker, { afternoon }),
      padding: [12, 12],
    });
  const header = (): (View | false)[] =>
    picker.typing
      ? [field(page, HOUR, { grow: true }), field(page, MINUTE, { grow: true })]
      : [
          text(`${values[HOUR]}:${values[MINUTE]}`, { textSize: 40, grow: true }),
          ...(is24Hour(page) ? [] : [half("AM", false), half("PM", true)]),
        ];
  const switchMode = (): unknown => Object.assign(picker, { typing: !picker.typing });
  page.dialog = () => {
    const buttons = [
      iconButton("note", "Switch the mode for the time input.", switchMode, { id: "android:id/toggle_mode" }),
      spacer(),
      button("Cancel", close, { id: "android:id/button2", ...FLAT }),
      button("OK", confirm, { id: "android:id/button1", ...FLAT }),
    ];
    return column([row(header(), { gap: 8 }), row(buttons)], { padding: [24, 20], gap: 16 });
  };
}

function timers(page: Page): View[] {
  const { values, phone } = page;
  const { clock } = phone;
  const type = (digits: string): unknown => Object.assign(values, { digits: digits.replace(/^0+/, "").slice(0, 6) });
  const { digits } = values;
  if (digits === undefined && clock.timers.length > 0) {
    const rows = clock.timers.map(({ seconds }) =>
      text(`${Math.floor(seconds / 60)}:${two(seconds % 60)}`, { textSize: 32, padding: [20, 12] }),
    );
    return [list(rows), bottomRow(button("Add Timer", () => type(""), { id: "right_button", ...FLAT }))];
  }
  const typed = digits ?? "";
  const [hours = 0, minutes = 0, seconds = 0] = (typed.padStart(6, "0").match(/../g) ?? []).map(Number);
  const key = (digit: string): View =>
    button(digit, () => type(typed + digit), { id: `timer_setup_digit_${digit}`, grow: true, textSize: 28, ...FLAT });
  const start = (): void => {
    clock.addTimer(3600 * hours + 60 * minutes + seconds, "");
    delete values.digits;
  };
  const display = [
    text(`${two(hours)}h ${two(minutes)}m ${two(seconds)}s`, { id: "timer_setup_time", textSize: 36, grow: true }),
    iconButton("back", "Delete", () => type(typed.slice(0, -1)), { id: "timer_setup_delete", enabled: typed !== "" }),
  ];
  return [
    row(display, { padding: [24, 24] }),
    ...["123", "456", "789", "0"].map((keys) => row([...keys].map(key))),
    spacer(),
    bottomRow(typed !== "" && iconButton("send", "Start", start, { id: "fab", fill: "tint", radius: 24 })),
  ];
}
