import { z } from "zod";

const ROLES = ["button", "field", "switch", "checkbox", "radio", "tab", "slider", "dropdown", "list", "text"] as const;
export type Role = (typeof ROLES)[number];

export const RELATIONS = ["below", "above", "leftOf", "rightOf", "inside", "containing"] as const;
export type Relation = (typeof RELATIONS)[number];

const words = z.string().min(1).max(2000);
const pixel = z.number().nonnegative();

const traits = {
  text: words.optional().describe("Its text, description or hint"),
  id: words.optional().describe("Its resource id, with or without the package"),
  role: z.enum(ROLES).optional().describe("Its kind"),
  index: z.number().int().optional().describe("Which of several matches: 0 is the first, -1 the last"),
};

// An anchor has no relations of its own, because several model providers refuse a recursive schema.
const anchor = z.union([words, z.strictObject(traits)]).optional();

/** The fields of a selector, for a tool to spread into its own input. */
export const selectorFields = {
  ref: z.string().min(1).max(40).optional().describe("A ref from the latest view of the screen"),
  ...traits,
  point: z.strictObject({ x: pixel, y: pixel }).optional().describe("Display pixels"),
  regex: z.boolean().optional().describe("Read text and id as regular expressions that match the whole value"),
  checked: z.boolean().optional().describe("Its state"),
  enabled: z.boolean().optional().describe("Its state"),
  focused: z.boolean().optional().describe("Its state"),
  selected: z.boolean().optional().describe("Its state"),
  below: anchor.describe("Another element"),
  above: anchor.describe("Another element"),
  leftOf: anchor.describe("Another element"),
  rightOf: anchor.describe("Another element"),
  inside: anchor.describe("Another element"),
  containing: anchor.describe("Another element"),
};

/** Names an element of a screen: by `ref` alone, by `point` alone, or by any mix of the other fields. */
export const selectorSchema = z.strictObject(selectorFields);
export type Selector = z.infer<typeof selectorSchema>;
