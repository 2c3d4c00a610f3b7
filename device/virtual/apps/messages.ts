import type { App, Page } from "../ui/app.ts";
import type { View } from "../ui/view.ts";
import { button, column, field, iconButton, item, list, row, scaffold, spacer, text } from "../ui/widgets.ts";

interface Sms {
  address: string;
  body: string;
  box: "inbox" | "sent";
  /** In milliseconds since the epoch. */
  date: number;
  unread?: boolean;
}

const CONVERSATION = ".ui.conversation.ConversationActivity";
const DRAFT = "compose_message_text";
const RECIPIENT = "recipient_text_view";

function bubble({ body, box }: Sms): View {
  const sent = box === "sent";
  const words = text(body, { id: "message_text", padding: [16, 10], radius: 20, fill: sent ? "tint" : "card" });
  return row(sent ? [spacer(), words] : [words, spacer()]);
}

export class Messages implements App {
  readonly packageName = "com.google.android.apps.messaging";
  readonly label = "Messages";
  readonly icon = "message";
  readonly colour = "#2b7de9";
  readonly activities: App["activities"] = {
    ".ui.ConversationListActivity": { render: (page) => this.#threads(page) },
    [CONVERSATION]: {
      actions: ["android.intent.action.SENDTO", "android.intent.action.VIEW", "android.intent.action.SEND"],
      data: /^(sms|smsto):|^text\/plain$/,
      onCreate: ({ intent: { data, extras }, values, scroll }) => {
        values.address = extras.address ?? decodeURIComponent(data?.replace(/^\w+:|\?.*/g, "") ?? "");
        values[DRAFT] = extras.sms_body ?? extras["android.intent.extra.TEXT"] ?? "";
        scroll.set("messages", Number.POSITIVE_INFINITY);
      },
      render: (page) => this.#conversation(page),
    },
  };
  /** The oldest first. The SMS provider serves these. */
  messages: Sms[] = [
    {
      address: "555-0199",
      body: "Your parcel arrives tomorrow.",
      box: "inbox",
      date: Date.UTC(2026, 0, 5, 8),
      unread: true,
    },
    { address: "555-0100", body: "Is the meeting still at ten?", box: "inbox", date: Date.UTC(2026, 0, 5, 9) },
    { address: "555-0100", body: "Yes, in room 2.", box: "sent", date: Date.UTC(2026, 0, 5, 9, 2) },
  ];

  clearData(): void {
    this.messages = [];
  }

  #threads(page: Page): View {
    const threads = Map.groupBy(this.messages.toReversed(), (sms) => sms.address);
    const rows = [...threads].map(([address, [latest]]) =>
      item(address, {
        id: "conversation",
        icon: "person",
        summary: latest?.body ?? "",
        onTap: () => page.open(CONVERSATION, { address }),
      }),
    );
    const start = button("Start chat", () => page.open(CONVERSATION), { id: "start_chat_fab" });
    return scaffold(page, "Messages", [list(rows), row([spacer(), start], { padding: [20, 20] })]);
  }

  #conversation(page: Page): View {
    const { address } = page.values;
    const send = iconButton("send", "Send SMS", () => this.#send(page), {
      id: "send_message_button",
      enabled: Boolean(page.values[DRAFT] && (address || page.values[RECIPIENT])),
      fill: "accent",
      ink: "onAccent",
      radius: 24,
    });
    const draft = field(page, DRAFT, { hint: "Text message", multiline: true, grow: true, radius: 24 });
    const bubbles = this.messages.filter((sms) => sms.address === address).map(bubble);
    return scaffold(page, address || "New conversation", [
      !address && column([field(page, RECIPIENT, { hint: "To" })], { padding: [16, 4] }),
      list(bubbles, { id: "messages", padding: [16, 8], gap: 8 }),
      row([draft, send], { padding: [12, 12], gap: 8 }),
    ]);
  }

  #send({ phone, values, scroll }: Page): void {
    const [address, body] = [values.address || values[RECIPIENT], values[DRAFT]];
    if (!address || !body) return;
    this.messages.push({ address, body, box: "sent", date: phone.now() });
    Object.assign(values, { address, [DRAFT]: "" });
    scroll.set("messages", Number.POSITIVE_INFINITY);
    phone.record("message-sent", { address, body });
  }
}
