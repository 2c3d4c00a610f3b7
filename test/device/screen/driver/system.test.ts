import { readFileSync } from "node:fs";
import { expect, type TestContext, test } from "vitest";
import { extractPng, parseInputDisplay } from "../../../../device/screen/driver/screencap.ts";
import { parseFocus, parseKeyboardShown, parseReadiness } from "../../../../device/screen/driver/system.ts";
import { needCorpus } from "../../../support/needs.ts";

const real = (context: TestContext, name: string) => readFileSync(needCorpus(context, `shell/${name}.txt`), "utf8");

test("the focus is read from real window dumps", (context) => {
  for (const api of ["api26", "api28"]) {
    expect(parseFocus(real(context, `dumpsys-window-windows.${api}`))).toMatchObject({
      window: "com.android.settings",
      app: "com.android.settings",
      activity: "com.android.settings.Settings",
    });
  }
  expect(parseFocus(real(context, "dumpsys-window.android10-pixel"))).toEqual({
    window: "com.android.launcher3",
    app: "com.android.launcher3",
    activity: "com.android.launcher3.Launcher",
    size: { width: 1080, height: 1920 },
  });
});

test.for(["api29", "api30", "api31", "api33", "api34", "api35", "api36", "with-popup"])(
  "the window list of %s names no focus, and none is made up",
  (name, context) => {
    expect(parseFocus(real(context, `dumpsys-window-windows.${name}`)).app).toBeUndefined();
  },
);

test("a display without focus, a popup and Android 13's extra brace", () => {
  const output = [
    "  mCurrentFocus=null",
    "  mFocusedApp=null",
    "  mCurrentFocus=Window{1a2b3c u10 PopupWindow:7f3a}",
    "  mFocusedApp=ActivityRecord{4d5e6f u10 com.x/.Main$Inner} t12}",
  ].join("\r\n");
  expect(parseFocus(output)).toEqual({ app: "com.x", activity: "com.x.Main$Inner" });
});

test("power, lock and keyboard are read from real dumps", (context) => {
  const output = real(context, "dumpsys-power.android10-pixel") + real(context, "dumpsys-window.android10-pixel");
  expect(parseReadiness(output)).toEqual({ awake: true, locked: false, needsCredential: false, call: "idle" });
  expect(parseKeyboardShown(real(context, "dumpsys-input_method.android10-pixel"))).toBe(false);
  expect(parseInputDisplay(real(context, "dumpsys-display.android10-pixel"))).toBe("0");
});

test("Smart Lock needs no PIN, a second SIM rings, and silence is no answer", () => {
  const locked = "getWakefulnessLocked()=Dozing\n  showing=true\n  secure=true\n mCallState=0\n mCallState=1\n";
  expect(parseReadiness(locked)).toEqual({ awake: false, locked: true, needsCredential: true, call: "ringing" });
  expect(parseReadiness(`${locked} User (id=0) (current): trusted=1, deviceLocked=0`).needsCredential).toBe(false);
  expect(() => parseReadiness("")).toThrow(/did not say/);
  expect(() => parseKeyboardShown("Permission Denial")).toThrow(/did not say/);
});

test("a foldable's active panel is the one that is captured", () => {
  const panel = (id: string, active: boolean) =>
    `DisplayViewport{isActive=${active}, displayId=0, uniqueId='local:${id}'}`;
  expect(parseInputDisplay(`[${panel("1", false)}, ${panel("4619827259835644672", true)}]`)).toBe(
    "4619827259835644672",
  );
});

test("a PNG is found behind text, and a cut or missing one is an error", (context) => {
  const png = readFileSync(needCorpus(context, "screens/motioneye-empty-list.png"));
  expect(extractPng(Buffer.concat([Buffer.from("[Warning] Multiple displays\n"), png]), "").equals(png)).toBe(true);
  expect(() => extractPng(png.subarray(0, -1), "")).toThrow(/cut short/);
  expect(() => extractPng(Buffer.alloc(0), "Capturing failed.")).toThrow(/no screenshot.*Capturing failed/);
});
