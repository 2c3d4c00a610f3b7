import { expect, test } from "vitest";
import { createReader } from "../../../../core/agent/reader/reader.ts";
import { catalogue } from "../../../../device/tools/catalogue.ts";
import { taskFor } from "../../../core/agent/reader/bench.ts";

const reader = createReader(catalogue);

test.for([
  ["set an alarm for tomorrow at half past six", "alarm_set", { at: "tomorrow 06:30" }],
  ["set an alarm for 7", "alarm_set", { at: "07:00" }],
  ["pasang alarm besok jam 7 pagi", "alarm_set", { at: "tomorrow 07:00" }],
  ["setel alarm jam setengah 6 setiap hari", "alarm_set", { at: "05:30", repeat: "daily" }],
  ["wake me up in 20 minutes", "alarm_set", { at: "+20m" }],
  ["set a 10 minute timer", "timer_set", { seconds: 600 }],
  ["what do I have on Friday?", "event_list", { day: "friday" }],
  ["ada jadwal apa besok?", "event_list", { day: "tomorrow" }],
  [
    "add Lunch with Budi to my calendar tomorrow at 1 pm for 2 hours",
    "event_add",
    { title: "Lunch with Budi", start: "tomorrow 13:00", durationMinutes: 120 },
  ],
  [
    "jadwalkan rapat tim Senin jam 9 sampai jam 11",
    "event_add",
    { title: "rapat tim", start: "monday 09:00", end: "11:00" },
  ],
  ["move my dentist appointment to Friday at 3 pm", "event_update", { event: "dentist", start: "friday 15:00" }],
  ["what is Budi's number?", "contact_search", { query: "Budi" }],
  ["berapa nomor Budi?", "contact_search", { query: "Budi" }],
  ["add contact Dewi 555-0142", "contact_add", { name: "Dewi", phone: "555-0142" }],
  ["add contact Dewi Contoh +1 (555) 010 0142", "contact_add", { name: "Dewi Contoh", phone: "+1 (555) 010 0142" }],
  ["text Budi: running late, sorry", "sms_send", { to: "Budi", text: "running late, sorry" }],
  ["text Budi I am late", "sms_send", { to: "Budi", text: "I am late" }],
  ["text Budi Santoso I'm sorry I am late", "sms_send", { to: "Budi Santoso", text: "I'm sorry I am late" }],
  ["text Budi saying I am late", "sms_send", { to: "Budi", text: "I am late" }],
  ["text I am late to Budi", "sms_send", { to: "Budi", text: "I am late" }],
  ["sms Budi saya terlambat", "sms_send", { to: "Budi", text: "saya terlambat" }],
  ['text Budi "see you at 7"', "sms_send", { to: "Budi", text: "see you at 7" }],
  ['send an SMS to 555-0100 "Hello"', "sms_send", { to: "555-0100", text: "Hello" }],
  ["kirim pesan ke Budi: saya terlambat", "sms_send", { to: "Budi", text: "saya terlambat" }],
  ["read my last message from Alex", "sms_list", { with: "Alex", limit: 1 }],
  ["ada SMS baru?", "sms_list", { box: "unread" }],
  ["call +1 555 0142", "call_start", { to: "+1 555 0142" }],
  ["call log", "call_list", {}],
  ["any missed calls?", "call_list", { kind: "missed" }],
  ["list files in Download", "file_list", { path: "Download" }],
  ["copy the file Documents/a.txt to my laptop", "file_pull", { from: "Documents/a.txt" }],
  ["salin berkas a.pdf ke hp", "file_push", { from: "a.pdf" }],
  ["show my last 5 photos", "photo_list", { limit: 5 }],
] as const)("%s", async ([request, tool, input]) => {
  expect(await taskFor(request, reader).next()).toMatchObject({ kind: "step", call: { tool, input } });
});

test.for(["text Budi Santoso", "text Budi I am going to school"])("“%s” is not guessed at", async (request) => {
  expect((await taskFor(request, reader).next()).kind).not.toBe("step");
});

test.for(["phone battery", "ring volume 50", "call volume 50", "call Budi tomorrow", "don't call Budi"])(
  "“%s” calls nobody",
  async (request) => {
    expect(await taskFor(request, reader).next()).not.toMatchObject({ call: { tool: "call_start" } });
  },
);
