import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { cache } from "./data/cache.ts";
import { stayConnected } from "./data/connect.ts";
import { App } from "./shell/app.tsx";
import { desktop, navigate } from "./state/window.ts";

void stayConnected();
desktop?.onNavigate(navigate);

createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={cache}>
    <App />
  </QueryClientProvider>,
);
