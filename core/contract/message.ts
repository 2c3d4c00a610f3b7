// A tool declares its own words, and `device` may import only this folder.
export { defineMessages, type Language, type Message, type MessageValue, verbatim, word } from "../wording/message.ts";
