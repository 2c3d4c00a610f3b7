import { contextBridge, ipcRenderer } from "electron";
import type { DesktopBridge } from "../api/desktop.ts";
import { CHANNELS } from "./channels.ts";

const bridge: DesktopBridge = {
  showMain: (route) => ipcRenderer.send(CHANNELS.showMain, route),
  showAssistant: () => ipcRenderer.send(CHANNELS.showAssistant),
  hideAssistant: () => ipcRenderer.send(CHANNELS.hideAssistant),
  onNavigate(listener) {
    const heard = (_event: unknown, route: string): void => listener(route);
    ipcRenderer.on(CHANNELS.navigate, heard);
    return () => ipcRenderer.off(CHANNELS.navigate, heard);
  },
};

contextBridge.exposeInMainWorld("antrean", bridge);
