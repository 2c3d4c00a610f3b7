import type { VirtualPhone } from "../../../../device/virtual/phone.ts";
import type { Page } from "../../../../device/virtual/ui/app.ts";
import type { View } from "../../../../device/virtual/ui/view.ts";
import { scaffold } from "../../../../device/virtual/ui/widgets.ts";

export const APP = "org.example.trial";
export const NOTES = "com.example.android.notepad";
export const MESSAGES = "com.google.android.apps.messaging";

/** Adds an app of one page, and opens it. */
export function showApp(virtual: VirtualPhone, body: (page: Page) => (View | false)[], tapMs?: number) {
  const render = (page: Page) => scaffold(page, "Trial", body(page));
  virtual.packages.addApp({ packageName: APP, label: "Trial", tapMs, activities: { ".Main": { render } } });
  virtual.tasks.launch(APP);
  return virtual.tasks.top;
}
