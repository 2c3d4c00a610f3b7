import { z } from "zod";
import { defineMessages, inBoth, type Message } from "../../../core/contract/message.ts";
import type { Phone } from "../../phones/phone.ts";
import { lacking } from "../content/denial.ts";
import { query } from "../content/provider.ts";
import { allOf, anyOf, hasWords } from "../content/sql.ts";
import {
  asPage,
  excerpt,
  type Page,
  pagedSummary,
  pageFields,
  pageSchema,
  queryField,
  type Window,
} from "../shapes/page.ts";
import { readTool } from "../shapes/read.ts";
import { localTime } from "../when.ts";
import { contactField, numbersOf } from "./address-book.ts";
import { isNumber, sameNumber } from "./numbers.ts";

const words = defineMessages("sms", {
  all: { en: "Text messages", id: "SMS" },
  with: { en: "Text messages with {who}", id: "SMS dengan {who}" },
  matching: { en: "Text messages that mention “{query}”", id: "SMS yang memuat “{query}”" },
  inbox: { en: "{time}, from {address}: {text}", id: "{time}, dari {address}: {text}" },
  sent: { en: "{time}, to {address}: {text}", id: "{time}, ke {address}: {text}" },
  what: { en: "What should the message mention?", id: "Pesan tentang apa?" },
});

const MESSAGES = "(sms|texts|text messages|messages|inbox)";
const PESAN = "(sms|pesan [teks])";
const BOXES = { all: "type IN (1, 2)", inbox: "type = 1", unread: "type = 1 AND read = 0", sent: "type = 2" };
const ASSUMES = ["Chats over RCS and picture messages are not in the SMS provider, and are not shown."];

export const SMS_ROWS = {
  uri: "content://sms",
  keys: ["_id"],
  numbers: ["date", "type", "read"],
  texts: ["address", "body"],
} as const;

const message = z.object({
  address: z.string().describe("The other side's number, or a sender's name."),
  box: z.enum(["inbox", "sent"]),
  time: z.string().describe("On the phone's clock."),
  unread: z.boolean(),
  text: z.string(),
});
type Sms = z.infer<typeof message>;

async function readMessages(phone: Phone, where: string, window: Window): Promise<Page<Sms>> {
  const { rows, total, now } = await query(phone, { ...SMS_ROWS, where, sort: "date DESC", window });
  const items = rows.map(
    ({ address, type, date, read, body }): Sms => ({
      address: address ?? "",
      box: type === 1 ? "inbox" : "sent",
      time: localTime(date, now.timeZoneId),
      unread: read === 0,
      text: body ?? "NULL",
    }),
  );
  return asPage(items, total, window);
}

function line({ box, time, address, text }: Sms): Message {
  return words[box]({ time, address: excerpt(address), text: excerpt(text) });
}

function heading(input: { with?: string | undefined }): Message {
  return input.with ? words.with({ who: input.with }) : words.all();
}

const list = readTool({
  name: "sms_list",
  description: inBoth(
    "List text messages, the newest first: all of them, or those with one person.",
    "Daftar SMS, dari yang terbaru: semuanya, atau dengan satu orang.",
  ),
  risk: "private",
  assumes: ASSUMES,
  input: z.strictObject({
    with: contactField(
      inBoth(
        "A number, a contact, or a sender's name such as a bank's.",
        "Nomor, kontak, atau nama pengirim seperti nama bank.",
      ),
    ).optional(),
    box: z
      .enum(["all", "inbox", "unread", "sent"])
      .default("all")
      .describe(inBoth("Which messages.", "Pesan yang mana.")),
    ...pageFields,
  }),
  output: pageSchema(message),
  phrases: [
    {
      en: [
        `(<show>|<list>) [latest|recent|last] [{limit:number}] [{box}] ${MESSAGES} [(from|with) {with:name}]`,
        `[do i have|are there] any [{box}] ${MESSAGES} [from {with:name}]`,
      ],
      id: [`(<show>|<list>|ada) [{limit:number}] ${PESAN} [{box}] [terbaru|terakhir] [(dari|dengan) {with:name}]`],
      choices: {
        box: [
          { value: "unread", en: ["unread|new"], id: ["baru|[yang] belum dibaca"] },
          { value: "inbox", en: ["received"], id: ["masuk"] },
          { value: "sent", en: ["sent"], id: ["terkirim|keluar"] },
        ],
      },
      example: { en: "show my unread messages", id: "baca SMS dari Alex" },
    },
    {
      en: ["<show> (last|latest|newest) (sms|text [message]|message) [from {with:name}]"],
      id: [`<show> ${PESAN} paling baru [dari {with:name}]`],
      input: { box: "inbox", limit: 1 },
    },
  ],
  target: heading,
  async read({ phone }, { with: who, box, ...window }) {
    const numbers =
      who === undefined ? [] : (await numbersOf(phone, who)).map((number) => sameNumber("address", number));
    const senders = who === undefined || isNumber(who) ? [] : [hasWords(["address"], who)];
    return readMessages(phone, allOf(BOXES[box], who && anyOf([...numbers, ...senders])), window);
  },
  summary: (page, input) => pagedSummary(heading(input), page, input, line),
});

const search = readTool({
  name: "sms_search",
  description: inBoth(
    "Find text messages by their words, the newest first.",
    "Cari SMS menurut kata-katanya, dari yang terbaru.",
  ),
  risk: "private",
  assumes: ASSUMES,
  input: z.strictObject({
    query: queryField,
    ...pageFields,
  }),
  output: pageSchema(message),
  phrases: [
    {
      en: [
        `<find> (${MESSAGES}|message) (for|about|with|containing|mentioning) {query:name}`,
        `<find> {query:name} in ${MESSAGES}`,
      ],
      id: [`<find> ${PESAN} [tentang|[yang] berisi] {query:name}`, `<find> {query:name} di ${PESAN}`],
      ask: { query: words.what() },
      example: { en: "search my messages for parcel", id: "cari SMS tentang paket" },
    },
  ],
  target: (input) => words.matching({ query: input.query }),
  read: ({ phone }, { query: text, ...window }) =>
    readMessages(phone, allOf(BOXES.all, hasWords(["body"], text)), window),
  summary: (page, input) => pagedSummary(words.matching({ query: input.query }), page, input, line),
});

export const smsReads = [list, search].map((tool) => ({ ...tool, unsupported: lacking("READ_SMS") }));
