import type { App, Page } from "../ui/app.ts";
import type { View } from "../ui/view.ts";
import { button, column, field, iconButton, item, list, row, scaffold, spacer, text } from "../ui/widgets.ts";

interface Note {
  title: string;
  body: string;
}

/** It has the package and activity names of AOSP's NotePad. */
export class Notes implements App {
  readonly packageName = "com.example.android.notepad";
  readonly label = "Notes";
  readonly icon = "note";
  readonly colour = "#d99a1c";
  readonly activities: App["activities"] = {
    ".NotesList": { render: (page) => this.#list(page) },
    ".NoteEditor": {
      onCreate: (page) => Object.assign(page.values, this.#noteOf(page)),
      render: (page) => this.#editor(page),
    },
  };
  notes: Note[] = [
    { title: "Meeting agenda", body: "Budget review at 10:00, then the release plan" },
    { title: "Shopping list", body: "Rice, eggs, coffee, chillies" },
    { title: "Ideas", body: "Try the night train to Yogyakarta" },
  ];

  clearData(): void {
    this.notes = [];
  }

  #noteOf({ intent }: Page): Note | undefined {
    return this.notes[Number(intent.extras.position)];
  }

  #list(page: Page): View {
    const rows = this.notes.map((note, position) =>
      item(note.title || "Untitled", {
        id: "note",
        summary: note.body.split("\n")[0] ?? "",
        fill: "card",
        radius: 16,
        onTap: () => page.open(".NoteEditor", { position: String(position) }),
        onLongPress: () => this.#confirmDeletion(page, note),
      }),
    );
    return scaffold(page, "Notes", [
      rows.length === 0 && text("No notes yet", { ink: "muted", centered: true, padding: [0, 48] }),
      list(rows, { padding: [16, 4], gap: 10 }),
      row([spacer(), button("New note", () => page.open(".NoteEditor"), { id: "menu_add" })], { padding: [20, 20] }),
    ]);
  }

  #editor(page: Page): View {
    const note = this.#noteOf(page);
    const fields = [
      field(page, "title", { hint: "Title", textSize: 20 }),
      field(page, "body", { hint: "Note", multiline: true, grow: true }),
    ];
    return scaffold(
      page,
      note ? "Edit note" : "New note",
      [column(fields, { grow: true, padding: [16, 12], gap: 12 })],
      [
        note !== undefined &&
          iconButton("delete", "Delete", () => this.#confirmDeletion(page, note), { id: "menu_delete" }),
        button("Save", () => this.#save(page, note), { id: "menu_save" }),
        spacer({ width: 8 }),
      ],
    );
  }

  #save(page: Page, existing: Note | undefined): void {
    const note = { title: page.values.title ?? "", body: page.values.body ?? "" };
    if (existing) Object.assign(existing, note);
    else this.notes.unshift(note);
    page.finish();
    page.phone.record("note-saved", note);
    page.phone.ui.toast("Note saved");
  }

  #confirmDeletion(page: Page, note: Note): void {
    page.alert({
      title: "Delete this note?",
      message: `“${note.title}” will be deleted for good.`,
      confirm: "Delete",
      onConfirm: () => {
        this.notes = this.notes.filter((other) => other !== note);
        if (page.name === ".NoteEditor") page.finish();
        page.phone.record("note-deleted", { ...note });
      },
    });
  }
}
