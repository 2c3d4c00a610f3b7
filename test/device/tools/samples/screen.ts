import type { VirtualPhone } from "../../../../device/virtual/phone.ts";
import { item, list, text } from "../../../../device/virtual/ui/widgets.ts";
import type { Samples } from "../../../support/samples.ts";
import { NOTES, showApp } from "../screen/apps.ts";

const inNotes = (virtual: VirtualPhone) => virtual.tasks.launch(NOTES);
const shows = (label: string) => (virtual: VirtualPhone) => virtual.ui.texts().includes(label);

function inEditor(virtual: VirtualPhone) {
  inNotes(virtual);
  virtual.tasks.top.open(".NoteEditor", { position: "2" });
}

function withKeyboard(virtual: VirtualPhone) {
  inEditor(virtual);
  Object.assign(virtual.tasks.top, { focus: "title", keyboardShown: true });
}

function inLongList(virtual: VirtualPhone) {
  showApp(virtual, () => [list(Array.from({ length: 40 }, (_, at) => item(`Row ${at}`, { onTap: () => {} })))]);
}

/** A picture that shows "Moved" after that gesture. */
function withPicture(gesture: "onDoubleTap" | "onSwipe" | "onPinch") {
  return (virtual: VirtualPhone) =>
    showApp(virtual, ({ values }) => [
      text(values.state ?? "Picture", { grow: true, [gesture]: () => (values.state = "Moved") }),
    ]);
}

export const samples: Samples = {
  screen_read: { setUp: inNotes, shows: { app: NOTES, settled: true } },
  screen_capture: { setUp: inNotes, input: { maxSide: 400 }, shows: { app: NOTES, image: { height: 400 } } },
  screen_find: { setUp: inNotes, input: { text: "Ideas" }, shows: { count: 1 } },
  screen_wait: { setUp: inNotes, input: { text: "Ideas" }, shows: { matches: [{ text: "Ideas" }] } },
  screen_tap: { setUp: inEditor, input: { text: "Save" }, did: (virtual) => virtual.logged("note-saved").length === 1 },
  screen_long_press: {
    setUp: inEditor,
    input: { text: "Save" },
    did: (virtual) => virtual.logged("long-press").length === 1,
  },
  screen_double_tap: { setUp: withPicture("onDoubleTap"), input: { text: "Picture" }, did: shows("Moved") },
  screen_type: { setUp: inEditor, input: { text: "Plans", id: "title", replace: true }, did: shows("Plans") },
  screen_clear: { setUp: inEditor, input: { id: "title" }, did: ({ tasks }) => tasks.top.values.title === "" },
  screen_key: { setUp: withKeyboard, input: { key: "backspace" }, did: shows("Idea") },
  screen_hide_keyboard: { setUp: withKeyboard, did: ({ tasks }) => !tasks.top.keyboardShown },
  screen_scroll: { setUp: inLongList, did: (virtual) => !shows("Row 0")(virtual) },
  screen_scroll_to: { setUp: inLongList, input: { text: "Row 25" }, did: shows("Row 25") },
  screen_swipe: { setUp: withPicture("onSwipe"), input: { direction: "left" }, did: shows("Moved") },
  screen_drag: {
    setUp: inNotes,
    input: { text: "Ideas", to: "Shopping list" },
    did: (virtual) => virtual.logged("drag").length === 1,
    outcome: "unconfirmed",
  },
  screen_pinch: { setUp: withPicture("onPinch"), input: { zoom: "in" }, did: shows("Moved") },
  app_list: { shows: { labelled: true }, notSimple: "The labels come from the helper, which may have to be started." },
  app_current: { setUp: inNotes, shows: { package: NOTES } },
  app_open: { input: { app: "Notes" }, did: ({ tasks }) => tasks.top.app.packageName === NOTES, refusedAt: "am start" },
};
