/** Outlines on a grid of 24. */
export const icons = {
  add: "M12 5v14M5 12h14",
  back: "M20 12H4M11 5l-7 7 7 7",
  battery: "M8 6h8v15H8zM10.5 3.5h3M11 10h2v8h-2z",
  bluetooth: "M7 7.5l10 9-5 4.5V3l5 4.5-10 9",
  call: "M5 4h4l1.5 4.5-2 2a12 12 0 0 0 5 5l2-2L20 15v4l-1 1C11 20 4 13 4 5z",
  check: "M4 12.5l5.5 5.5L20 7",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3.5 2",
  delete: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  display: "M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 19l-1.5-1.5M5 19l1.5-1.5M19 5l-1.5 1.5",
  dnd: "M12 3a9 9 0 1 0 .01 0M8 12h8",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  info: "M12 3a9 9 0 1 0 .01 0M12 11v6M12 7.5v.1",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  message: "M4 5h16v11H9l-5 4zM8 9h8M8 12.5h5",
  note: "M6 3h8l4 4v14H6zM9 11h6M9 14.5h6M9 18h3",
  person: "M12 4.5a3.5 3.5 0 1 0 .01 0M5 20a7 5.5 0 0 1 14 0",
  pin: "M12 21l-6-9a7 7 0 1 1 12 0zM12 7a2 2 0 1 0 .01 0",
  send: "M4 4l17 8-17 8 3-8zM7 12h6",
  settings: "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0",
  sound: "M4 9.5h4l5-4v13l-5-4H4zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  torch: "M7 3h10v4l-2.5 4v10h-5V11L7 7zM7 7h10M12 13v2",
  wifi: "M2.5 9a14 14 0 0 1 19 0M6 12.7a9 9 0 0 1 12 0M9.3 16.2a4 4 0 0 1 5.4 0M12 19.5v.1",
};

export type IconName = keyof typeof icons;
