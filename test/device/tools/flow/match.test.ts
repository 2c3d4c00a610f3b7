import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, type TestContext, test } from "vitest";
import { flowSelector } from "../../../../core/contract/flow-selector.ts";
import { parseDump } from "../../../../device/screen/dump.ts";
import { partsOf } from "../../../../device/screen/elements.ts";
import { matchAll, nearestTo } from "../../../../device/tools/flow/match.ts";
import { matching } from "../../../../device/tools/flow/pattern.ts";
import { needCorpus } from "../../../support/needs.ts";

describe("patterns", () => {
  test.each([
    ["log in", "Log In", true],
    ["Log", "Log in", false],
    ["a|b", "ab", false],
    [".*in", "Sign\nin", true],
    ["Sign in", "Sign\nin", true],
    ["^in$", "Sign\nin", false],
    ["Title *", "Title *", true],
    ["120 character(s)", "120 character(s)", true],
    ["total (usd", "Total (USD", true],
    ["a)(b", "ab", false],
    ["350\\+ fractals", "350+ fractals", true],
    ["\\Q$5.00\\E.*", "$5.00 due", true],
    ["(?i)\\p{L}+\\-\\d{2}\\!", "Été-12!", true],
    ["\\p{Alpha}++ [a\\]] x}]", "ab ] x}]", true],
    ["[\\w-.]+ [*+]\\d-\\d", "a-b.c +1-2", true],
    ["(?!Cancel).*", "Cancel", false],
    [".", "😀", true],
  ])("%j on %j is %s", (pattern, value, matches) => {
    expect(matching(pattern, [value]).has(value)).toBe(matches);
  });

  test("one that backtracks without end is refused", () => {
    expect(() => matching("(a+)+b", ["a".repeat(60)])).toThrow("takes too long");
  });
});

describe("on real screens", () => {
  const screenOf = (context: TestContext, name: string) =>
    parseDump(readFileSync(needCorpus(context, `screens/${name}.xml`)));
  const BANK = "cresol-bank-login-webview-pt";
  const LAUNCHER = "aosp-launcher-480x800";
  const field = ".*input-with-mask";

  // Each match is named by its top left corner.
  test.for<[string, unknown, string[]]>([
    [BANK, "pessoa f.sica", ["66,754"]],
    [BANK, "Pessoa", []],
    [BANK, { id: "single-login__btn--tab.." }, ["66,754", "376,754", "690,754"]],
    [BANK, { id: field, index: "1" }, ["66,1268"]],
    [BANK, { id: field, index: -2 }, ["66,1034"]],
    [BANK, { id: field, index: 2 }, []],
    [BANK, { id: field, below: "Senha" }, ["66,1268"]],
    [BANK, { id: field, above: "Senha" }, ["66,1034"]],
    [BANK, { id: ".*--tab..", rightOf: "Pessoa Física", leftOf: "Gerenciador.*" }, ["376,754"]],
    [BANK, { id: field, below: "Absent" }, []],
    [BANK, { text: "Acesse sua conta", enabled: "false" }, ["66,1606"]],
    [BANK, { text: "Acesse sua conta", enabled: true }, []],
    [BANK, { width: 945, height: 116, tolerance: 3, traits: "text" }, ["66,1606"]],
    ["chrome-page", { id: "url_bar" }, ["210,71"]],
    ["chrome-page", { id: "com.android.chrome:id/menu_button", text: "Customize.*" }, ["954,63"]],
    ["chrome-page", { id: "location_bar_status_icon", traits: "square" }, ["136,105"]],
    ["chrome-page", { id: "url_bar", traits: "square" }, []],
    ["convy-compose-shopping-list", "Create list", ["1112,2616"]],
    [LAUNCHER, "Analog clock|\\d+:\\d+", ["132,117"]],
    [LAUNCHER, { containsChild: { id: "analog_appwidget" } }, ["120,105"]],
    [LAUNCHER, { text: ".+", childOf: "Home screen 3" }, ["132,117"]],
    [LAUNCHER, { text: "Phone", childOf: "Home screen 3" }, []],
    [LAUNCHER, { id: "cell3", containsDescendants: ["11:33", "Analog clock"] }, ["0,96"]],
    [LAUNCHER, { id: "cell3", containsDescendants: ["11:33", "Phone"] }, []],
  ])("%s: %j", ([name, selector, corners], context) => {
    const found = matchAll(screenOf(context, name), flowSelector.parse(selector));
    expect(found.map(({ node: { bounds } }) => `${bounds.left},${bounds.top}`)).toEqual(corners);
  });

  test("a clickable match comes first", (context) => {
    expect(matchAll(screenOf(context, BANK), { text: "Bem-vindo|Pessoa Jurídica" })[0]?.node.text).toBe(
      "Pessoa Jurídica",
    );
  });

  test("the nearest match is the one that was meant", (context) => {
    const screen = screenOf(context, BANK);
    expect(nearestTo(screen, { text: "Pesoa Fisica" }, String)[0]).toBe("Pessoa Física");
    expect(nearestTo(screen, { id: "tabPJ" }, String)[0]).toBe("single-login__btn--tabPJ");
  });

  test("every text of every screen finds itself", (context) => {
    const names = readdirSync(needCorpus(context, "screens")).filter((name) => name.endsWith(".xml"));
    let tried = 0;
    for (const name of names) {
      const screen = screenOf(context, name.slice(0, -4));
      for (const { node, bounds } of partsOf(screen).filter((part) => part.node.text !== "")) {
        if (bounds !== node.bounds || bounds.right <= bounds.left || bounds.bottom <= bounds.top) continue;
        expect(matchAll(screen, { text: node.text }), `${name}: ${node.text}`).not.toEqual([]);
        tried++;
      }
    }
    expect(tried).toBeGreaterThan(300);
  }, 20_000);
});
