/** Every message between a page and the main process. None of them can decide, start or read a task. */
export const CHANNELS = {
  showMain: "show-main",
  showAssistant: "show-assistant",
  hideAssistant: "hide-assistant",
  navigate: "navigate",
} as const;
