import { app, globalShortcut, Menu, type MenuItemConstructorOptions, nativeImage, Tray } from "electron";
import { desktopWords } from "../../core/wording/desktop.ts";
import { type Language, type Message, word } from "../../core/wording/message.ts";
import { routes } from "../api/desktop.ts";
import { ICON, type Windows } from "./windows.ts";

const ASSISTANT_SHORTCUT = "CommandOrControl+Shift+Space";

/** The menu bar, the tray and the global shortcut. */
export class Menus {
  readonly #windows: Windows;
  readonly #stopAll: () => void;
  readonly #tray: Tray;
  #shown = "";

  constructor(windows: Windows, stopAll: () => void) {
    this.#windows = windows;
    this.#stopAll = stopAll;
    this.#tray = new Tray(nativeImage.createFromPath(ICON).resize({ width: process.platform === "darwin" ? 18 : 32 }));
    // On macOS a click opens the tray's menu.
    if (process.platform !== "darwin") this.#tray.on("click", () => windows.showMain());
    // Where another app has the shortcut, the menus still offer the assistant.
    globalShortcut.register(ASSISTANT_SHORTCUT, () => windows.toggleAssistant());
    this.update("en", 0);
  }

  update(language: Language, needs: number): void {
    if (this.#shown === `${language} ${needs}`) return;
    this.#shown = `${language} ${needs}`;
    const windows = this.#windows;
    const item = (label: Message, click: () => void, accelerator?: string): MenuItemConstructorOptions => ({
      label: word(label, language),
      accelerator,
      click: () => click(),
    });
    const needsYou = desktopWords.needsYou({ count: needs });
    const everywhere = [
      item(needsYou, () => windows.showMain(routes.needsYou)),
      {
        ...item(desktopWords.assistant(), () => windows.toggleAssistant(), ASSISTANT_SHORTCUT),
        registerAccelerator: false,
      },
      item(desktopWords.stopAll(), this.#stopAll),
      { type: "separator" } as const,
      item(desktopWords.quit(), () => app.quit(), "CommandOrControl+Q"),
    ];
    const file = [
      item(desktopWords.newConversation(), () => windows.showMain(routes.newConversation), "CommandOrControl+N"),
      item(desktopWords.settings(), () => windows.showMain(routes.settings), "CommandOrControl+,"),
      ...everywhere,
    ];
    Menu.setApplicationMenu(
      Menu.buildFromTemplate([
        ...(process.platform === "darwin" ? [{ role: "appMenu" } as const] : []),
        { label: word(desktopWords.file(), language), submenu: file },
        { role: "editMenu" },
        { role: "viewMenu" },
        { role: "windowMenu" },
      ]),
    );
    this.#tray.setContextMenu(
      Menu.buildFromTemplate([item(desktopWords.open(), () => windows.showMain()), ...everywhere]),
    );
    this.#tray.setToolTip(needs > 0 ? `${app.name}: ${word(needsYou, language)}` : app.name);
    app.setBadgeCount(needs);
  }
}
