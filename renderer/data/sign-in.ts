import { RPC_PATH, SIGN_IN_PARAMETER, SIGN_IN_PATH } from "../../app/api/wire.ts";
import { savedText } from "../state/store.ts";
import { route } from "../state/window.ts";

export const token = savedText("token");

/** Trades the code of a sign-in link for a token. A spent code leaves an earlier token as it is. */
export async function signIn(): Promise<void> {
  const code = new URLSearchParams(location.hash.slice(1)).get(SIGN_IN_PARAMETER);
  if (!code) return;
  history.replaceState(null, "", "#/");
  route.set(location.hash);
  const response = await fetch(SIGN_IN_PATH, { method: "POST", body: code }).catch(() => undefined);
  if (response?.ok) token.set(await response.text());
}

/** A browser does not say why a socket failed, so a refused token is told from a dead host over HTTP. */
export async function isTokenRefused(): Promise<boolean> {
  const request = { method: "POST", headers: { authorization: `Bearer ${token.get()}` } };
  const response = await fetch(`${RPC_PATH}/host/status`, request).catch(() => undefined);
  return response?.status === 401;
}
