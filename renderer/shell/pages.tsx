import { CirclePlus, Inbox, type LucideIcon, Settings, SquarePen, Workflow } from "lucide-react";
import { type ComponentType, lazy } from "react";
import { routes } from "../../app/api/desktop.ts";
import { shellWords } from "../../core/wording/app/shell.ts";
import type { Message } from "../../core/wording/message.ts";
import { NeedsCount } from "../inbox/count.tsx";
import { InboxPage } from "../inbox/page.tsx";
import { conversationOf } from "../state/window.ts";
import { StartPage } from "../thread/start.tsx";
import { MissedRuns } from "../workflows/entries.tsx";

export interface Page {
  /** It also gets the routes below this one. */
  route: string;
  title(): Message;
  icon: LucideIcon;
  place: "top" | "bottom";
  Content: ComponentType;
  Badge?: ComponentType;
  keys?: string;
}

/** An entry here puts a page in the sidebar and the palette. */
export const pages: [Page, ...Page[]] = [
  {
    route: routes.newConversation,
    title: shellWords.newConversation,
    icon: SquarePen,
    place: "top",
    Content: StartPage,
    keys: "Mod+Shift+O",
  },
  {
    route: routes.needsYou,
    title: shellWords.needsYou,
    icon: Inbox,
    place: "top",
    Content: InboxPage,
    Badge: NeedsCount,
    keys: "Mod+I",
  },
  {
    route: routes.workflows,
    title: shellWords.workflows,
    icon: Workflow,
    place: "top",
    Content: lazy(() => import("../workflows/page.tsx")),
    Badge: MissedRuns,
  },
  {
    route: routes.addPhone,
    title: shellWords.addPhone,
    icon: CirclePlus,
    place: "bottom",
    Content: lazy(() => import("../setup/page.tsx")),
  },
  {
    route: routes.settings,
    title: shellWords.settings,
    icon: Settings,
    place: "bottom",
    Content: lazy(() => import("../settings/page.tsx")),
    keys: "Mod+Comma",
  },
];

/** None for a conversation, and the first for a route that is not known. */
export function pageAt(hash: string): Page | undefined {
  if (conversationOf(hash)) return undefined;
  return pages.find(({ route }) => hash === route || hash.startsWith(`${route}/`)) ?? pages[0];
}
