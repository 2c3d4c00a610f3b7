import { callTools } from "./calls.ts";
import { contactTools } from "./contacts.ts";
import { callDial, emailDraft, smsDraft } from "./drafts.ts";
import { smsReads } from "./sms.ts";
import { smsSend } from "./sms-send.ts";

export const peopleTools = [...contactTools, ...smsReads, smsDraft, smsSend, callDial, ...callTools, emailDraft];
