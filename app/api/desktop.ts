/** What Electron's preload exposes as `window.antrean`. In a browser it is absent, and the page does without. */
export interface DesktopBridge {
  /** Brings up the main window, at a route if one is given. */
  showMain(route?: string): void;
  showAssistant(): void;
  hideAssistant(): void;
  /** The shell wants this window at a route, as after a click on a notification. Returns how to stop listening. */
  onNavigate(listener: (route: string) => void): () => void;
}

/** The page's routes, each the hash of its address. */
export const routes = {
  newConversation: "#/",
  conversation: (id: string): string => `#/conversation/${encodeURIComponent(id)}`,
  needsYou: "#/needs-you",
  workflows: "#/workflows",
  addPhone: "#/add-phone",
  settings: "#/settings",
  assistant: "#/assistant",
};

/** The line that the desktop app prints once its window shows the page. */
export const DESKTOP_READY = "Antrean is open";
