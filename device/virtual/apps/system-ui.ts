import type { VirtualPhone } from "../phone.ts";
import type { IconName } from "../ui/icons.ts";
import type { View } from "../ui/view.ts";
import { column, iconButton, image, list, row, spacer, text } from "../ui/widgets.ts";
import { clockText } from "./launcher.ts";

export function statusBarView(phone: VirtualPhone): View {
  const icon = (name: IconName, description: string): View => image(name, { description, width: 17, height: 17 });
  return row(
    [
      text(clockText(phone), { id: "clock", textSize: 14 }),
      spacer(),
      phone.dnd.mode !== "off" && icon("dnd", "Do Not Disturb on"),
      phone.bluetooth.enabled && icon("bluetooth", "Bluetooth on."),
      phone.wifi.enabled && icon("wifi", "Wifi signal full."),
      icon("battery", `Battery ${phone.battery.level} percent.`),
    ],
    {
      id: "status_bar",
      padding: [20, 0],
      gap: 6,
      onSwipe: (direction) => {
        if (direction === "down") phone.ui.shadeOpen = true;
      },
    },
  );
}

function tile(icon: IconName, label: string, checked: boolean, onTap: () => void): View {
  return row([image(icon), text(label, { id: "tile_label", textSize: 15 })], {
    className: "android.widget.Switch",
    description: label,
    checked,
    onTap,
    grow: true,
    height: 72,
    radius: 28,
    padding: [16, 0],
    gap: 10,
    fill: checked ? "accent" : "card",
    ink: checked ? "onAccent" : "ink",
  });
}

export function shadeView(phone: VirtualPhone): View {
  const { wifi, bluetooth, dnd, ui, display } = phone;
  const notifications = ui.shadeSections.flatMap((section) => section());
  const radios = [
    tile("wifi", "Wi-Fi", wifi.enabled, () => wifi.request(!wifi.enabled)),
    tile("bluetooth", "Bluetooth", bluetooth.enabled, () => bluetooth.request(!bluetooth.enabled)),
  ];
  const torch = tile("torch", "Flashlight", display.torch, () => {
    display.torch = !display.torch;
  });
  return column(
    [
      row(radios, { gap: 8 }),
      row([tile("dnd", "Do Not Disturb", dnd.mode !== "off", () => dnd.toggle()), torch], { gap: 8 }),
      notifications.length === 0 && text("No notifications", { ink: "muted", centered: true, padding: [0, 32] }),
      list(notifications, { id: "notification_stack_scroller", gap: 4 }),
    ],
    {
      id: "notification_panel",
      padding: [16, 16],
      gap: 8,
      onSwipe: (direction) => {
        if (direction === "up") ui.shadeOpen = false;
      },
    },
  );
}

/** The ringer's part of the volume panel. Its button goes round the modes, and from Android 12 unfolds them. */
export function volumePanelView({ audio, api, dnd }: VirtualPhone): View {
  const MODES = {
    NORMAL: { name: "Ring", id: "normal", next: "VIBRATE" },
    VIBRATE: { name: "Vibrate", id: "vibrate", next: "SILENT" },
    SILENT: { name: "Mute", id: "mute", next: "NORMAL" },
  } as const;
  const enabled = dnd.mode !== "none" && dnd.mode !== "alarms";
  const choose = (mode: keyof typeof MODES) => (): void => {
    audio.ringer = mode;
    if (mode === "NORMAL" && audio.volumes.ring === 0) audio.setVolume("ring", 1);
    audio.showPanel();
  };
  const key = (id: string, name: string, onTap: () => void): View => iconButton("sound", name, onTap, { id, enabled });
  const { name, next } = MODES[audio.ringer];
  const closed =
    api < 31
      ? key("ringer_icon", name, choose(next))
      : key("volume_new_ringer_active_icon_container", name, () => audio.showPanel(true));
  const drawer = (["VIBRATE", "SILENT", "NORMAL"] as const).map((mode) =>
    key(`volume_drawer_${MODES[mode].id}`, MODES[mode].name, choose(mode)),
  );
  return column(audio.panel?.unfolded ? drawer : [closed], { id: "volume_dialog", fill: "card", radius: 24 });
}

export function keyboardView({ keys }: VirtualPhone, landscape: boolean): View {
  const look: Partial<View> = { height: landscape ? 30 : 50, radius: 8, fill: "surface", ink: "ink", centered: true };
  const letter = (character: string): View =>
    text(character, { ...look, grow: true, textSize: 20, onTap: () => keys.type(character) });
  const special = (label: string, code: number, more: Partial<View>): View =>
    text(label, { ...look, textSize: 14, onTap: () => keys.press(code), ...more });
  const rows = [
    [..."qwertyuiop"].map(letter),
    [spacer({ width: 14 }), ...[..."asdfghjkl"].map(letter), spacer({ width: 14 })],
    [spacer({ width: 54 }), ...[..."zxcvbnm"].map(letter), special("Delete", 67, { width: 58, fill: "tint" })],
    [special("Space", 62, { grow: true }), special("Enter", 66, { width: 84, fill: "tint" })],
  ];
  return column(
    rows.map((cells) => row(cells, { gap: 5 })),
    { id: "keyboard_view", fill: "card", padding: [6, 12], gap: 8 },
  );
}
