import type { App } from "../ui/app.ts";
import { column, field, iconButton, scaffold, text } from "../ui/widgets.ts";

export const mailApp: App = {
  packageName: "com.android.email",
  label: "Email",
  icon: "send",
  colour: "#c5362c",
  activities: {
    ".activity.Welcome": {
      render: (page) => scaffold(page, "Inbox", [text("No mail", { ink: "muted", centered: true, padding: [0, 48] })]),
    },
    ".activity.ComposeActivityEmail": {
      actions: ["android.intent.action.SENDTO", "android.intent.action.VIEW"],
      data: /^mailto:/,
      onCreate: ({ intent, values }) => {
        const { pathname, searchParams } = new URL(intent.data ?? "mailto:");
        values.to = decodeURIComponent(pathname);
        for (const name of ["subject", "body"]) values[name] = searchParams.get(name) ?? "";
      },
      render: (page) => {
        const send = (): void => {
          page.phone.record("mail-sent", { ...page.values });
          page.finish();
        };
        const fields = [
          field(page, "to", { hint: "To" }),
          field(page, "subject", { hint: "Subject" }),
          field(page, "body", { hint: "Compose email", multiline: true, grow: true }),
        ];
        const form = column(fields, { grow: true, padding: [16, 12], gap: 12 });
        return scaffold(page, "Compose", [form], [iconButton("send", "Send", send, { id: "send" })]);
      },
    },
  },
};
