import type { App } from "../ui/app.ts";
import { button, column, field, scaffold } from "../ui/widgets.ts";

/** As in any URI, what follows a bare `#` is a fragment, and no part of the number. */
function numberIn(data = ""): string {
  return decodeURIComponent(data.replace(/^tel:|#.*/g, ""));
}

const keypad: App["activities"][string] = {
  onCreate: ({ intent, values }) => {
    values.digits = numberIn(intent.data);
  },
  render: (page) => {
    const call = button("Call", () => page.phone.calls.place(page.values.digits ?? ""), {
      id: "dialpad_floating_action_button",
      enabled: Boolean(page.values.digits),
    });
    return scaffold(page, "Phone", [
      column([field(page, "digits", { hint: "Number", textSize: 28 }), call], { padding: [24, 24], gap: 24 }),
    ]);
  },
};

export const dialerApp: App = {
  packageName: "com.android.dialer",
  label: "Phone",
  icon: "call",
  colour: "#1e8e3e",
  activities: {
    ".main.impl.MainActivity": { ...keypad, actions: ["android.intent.action.DIAL"], data: /^(tel:|$)/ },
    ".DialLink": { ...keypad, actions: ["android.intent.action.VIEW"], data: /^tel:/ },
    // On Android this one belongs to the telecom service.
    ".UserCallActivity": {
      ...keypad,
      actions: ["android.intent.action.CALL"],
      data: /^tel:/,
      permission: "android.permission.CALL_PHONE",
      handle: ({ data }, phone) => phone.calls.place(numberIn(data)),
    },
  },
};
