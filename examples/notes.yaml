# Run it on the demo's virtual phone: antrean test examples/notes.yaml --demo --output report.html
appId: com.example.android.notepad
name: Write a note
tags:
  - smoke
env:
  TITLE: ${TITLE || "Groceries"}
---
- launchApp:
    clearState: true
- assertVisible: No notes yet
- tapOn: New note
- tapOn: Title
- inputText: ${TITLE}
- tapOn:
    id: body
- inputText: Rice, eggs and coffee
- tapOn: Save
- assertVisible: ${TITLE}
- assertNotVisible: No notes yet
