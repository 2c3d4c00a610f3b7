import type { VirtualPhone } from "../../device/virtual/phone.ts";
import type { Page } from "../../device/virtual/ui/app.ts";
import { button, column, field, list, row, text } from "../../device/virtual/ui/widgets.ts";

export const SHOP = "org.example.shop";

const ITEMS = Array.from({ length: 40 }, (_, at) => `Item ${at + 1}`);

function add(page: Page, name: string) {
  page.values[name] = String(Number(page.values[name] ?? 0) + 1);
}

function home(page: Page) {
  const { values, phone, intent } = page;
  const opens = (name: string) => button(name, () => page.open(`.${name}`));
  return column([
    text("Welcome (guest)", { id: "greeting" }),
    text(`Extras: ${JSON.stringify(intent.extras)}`),
    row(["Login", "Items", "Steps", "Code"].map(opens)),
    row([button("Add", () => add(page, "count")), text(`Count: ${values.count ?? 0}`, { id: "count" })]),
    row([
      button("Save", () => phone.ui.toast("Saved!")),
      button("Idle", () => {}),
      button("Pay now", () => add(page, "paid")),
    ]),
    text(`Paid: ${values.paid ?? 0}`),
  ]);
}

function login(page: Page) {
  const { values, phone } = page;
  const submit = () => {
    // As a careless app does.
    phone.logs.write("D", "Shop", `sign-in ${values.user} ${values.password}`);
    values.result = `Hello, ${values.user}`;
  };
  return column([
    field(page, "user", { hint: "User" }),
    field(page, "password", { hint: "Password", password: !values.shown, onEnter: submit }),
    row([button("Sign in", submit), button("Show", () => add(page, "shown"))]),
    text(values.result ?? "Signed out", { id: "result" }),
  ]);
}

/** Four boxes of one digit, each of which passes the focus on. */
function code(page: Page) {
  const box = (at: number) => {
    const format = (entered: string) => {
      if (entered !== "" && at < 3) page.focus = `digit${at + 1}`;
      return entered.slice(0, 1);
    };
    return field(page, `digit${at}`, { format, width: 60 });
  };
  return row([0, 1, 2, 3].map(box));
}

/** An app for flows to run on. It reacts `tapMs` after a tap. */
export function addShop(phone: VirtualPhone, tapMs: number | (() => number) = 0) {
  const steps = (page: Page) =>
    column([text(`Step ${page.values.step ?? 0}`), button("Next", () => add(page, "step"))]);
  return phone.packages.addApp({
    packageName: SHOP,
    label: "Shop",
    tapMs,
    permissions: ["INTERNET", "CAMERA", "RECORD_AUDIO", "ACCESS_FINE_LOCATION"].map(
      (name) => `android.permission.${name}`,
    ),
    activities: {
      ".Home": { render: home },
      ".Login": { render: login },
      ".Items": { render: () => list(ITEMS.map((item) => text(item, { height: 64 }))) },
      ".Steps": { render: steps },
      ".Code": { render: code },
      ".Link": {
        actions: ["android.intent.action.VIEW"],
        data: /^shop:/,
        render: ({ intent }) => text(`Link: ${intent.data}`),
      },
    },
  });
}
