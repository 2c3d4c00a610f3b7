import { decodeXML } from "entities/decode";

// A dump is tags and attributes only. General XML parsers spend most of the time budget of a large screen on it, and
// the fast ones forgive the missing end tags that give a truncated dump away.

export type Attributes = Map<string, string>;

export interface Tag {
  name: string;
  kind: "open" | "close" | "empty";
  attributes: Attributes;
}

const START = /<(\/?)([\w.$:-]+)/y;
const END = /\s*(\/?)>/y;
// Most attributes are empty or false, which is the same as absent. Only two are true unless they say otherwise.
const DEFAULTS = /(?:\s+(?!enabled|visible)[\w-]+="(?:false)?"){0,32}/y;
const ATTRIBUTE = /\s+([\w:.-]+)\s*=\s*("[^"]*"|'[^']*')/y;

/** Calls back for each tag, and says how the text ended: `cut` inside a tag, or `damaged` at one that is not XML. */
export function readTags(xml: string, onTag: (tag: Tag) => void): "whole" | "cut" | "damaged" {
  for (let at = xml.indexOf("<"); at >= 0; at = xml.indexOf("<", at)) {
    if (xml.startsWith("<!--", at) || xml.startsWith("<?", at)) {
      at = xml.indexOf(xml[at + 1] === "?" ? "?>" : "-->", at);
      if (at < 0) return "cut";
      continue;
    }
    START.lastIndex = at;
    const start = START.exec(xml);
    const attributes: Attributes = new Map();
    END.lastIndex = start ? readAttributes(xml, START.lastIndex, attributes) : at;
    const end = END.exec(xml);
    if (!start || !end) return xml.includes("<", at + 1) ? "damaged" : "cut";
    at = END.lastIndex;
    onTag({ name: start[2] ?? "", kind: start[1] ? "close" : end[1] ? "empty" : "open", attributes });
  }
  return "whole";
}

/** Returns where the attributes end. */
function readAttributes(xml: string, from: number, attributes: Attributes): number {
  for (let at = from; ; at = ATTRIBUTE.lastIndex) {
    DEFAULTS.lastIndex = at;
    DEFAULTS.test(xml);
    ATTRIBUTE.lastIndex = DEFAULTS.lastIndex;
    const match = ATTRIBUTE.exec(xml);
    if (!match) return DEFAULTS.lastIndex;
    const value = match[2]?.slice(1, -1) ?? "";
    attributes.set(match[1] ?? "", value.includes("&") ? decodeXML(value) : value);
  }
}
