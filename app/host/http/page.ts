import { existsSync } from "node:fs";
import type { RequestListener } from "node:http";
import sirv from "sirv";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // The component library positions its popovers with inline styles.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** Serves the built page, and only the files that were in its folder at the start. It holds no data, so needs no token. */
export function servePage(folder: string): RequestListener {
  const missing: RequestListener = (_request, response) => response.writeHead(404).end("Not found");
  if (!existsSync(folder)) return missing;
  return sirv(folder, {
    etag: true,
    onNoMatch: missing,
    setHeaders(response) {
      response.setHeader("Content-Security-Policy", POLICY);
      response.setHeader("Cache-Control", "no-cache");
      response.setHeader("X-Content-Type-Options", "nosniff");
      response.setHeader("Referrer-Policy", "no-referrer");
    },
  });
}
