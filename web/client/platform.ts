/// <reference lib="dom" />
/** Logs in, by a link or an earlier session, and does what differs between a page and an Activity. */
import type { Login, LoginCalls } from "../login_protocol.ts";
import type { Answer, Opening } from "../protocol.ts";
import { Api } from "./api.ts";

export interface Platform {
  api: Api;
  playerId: string;
  /** As Discord names it, such as `en-US`. */
  locale: string;
  opening: Opening;
  isActivity: boolean;
  share(png: Blob, name: string): Promise<"shared" | "saved" | "failed">;
}

export interface NotLoggedIn {
  problem: "no_link" | "link_used" | "refused" | "not_in_instance" | "offline";
}

const BASE = new URL(".", location.href);
const SESSION_KEY = "sokoban.session";

function save(png: Blob, name: string): Promise<"saved"> {
  const href = URL.createObjectURL(png);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return Promise.resolve("saved");
}

function isSignedOut(login: Answer<Login>): boolean {
  return !login.ok && login.problem.code === "signed_out";
}

function enter({ session, playerId, locale, opening }: Login): Platform {
  // A tab keeps its own session, and a new tab takes the latest.
  for (const storage of [sessionStorage, localStorage]) storage.setItem(SESSION_KEY, session);
  return { api: new Api(BASE, session), playerId, locale, opening, isActivity: false, share: save };
}

/** `link` is empty, or one that has been used: perhaps by this very player, a moment ago. */
async function comeBack(link: string): Promise<Platform | NotLoggedIn> {
  const problem = link ? "link_used" : "no_link";
  const session = sessionStorage.getItem(SESSION_KEY) ?? localStorage.getItem(SESSION_KEY) ?? "";
  const call = new Api(BASE, session).of<LoginCalls>();
  let login = await call("login-again", {});
  if (!link && isSignedOut(login)) login = await call("login-anybody", {});
  if (!login.ok) return { problem: isSignedOut(login) ? problem : "offline" };
  return link && !link.startsWith(`${login.playerId}.`) ? { problem } : enter(login);
}

export async function logIn(): Promise<Platform | NotLoggedIn> {
  if (new URLSearchParams(location.search).has("frame_id")) {
    const activity = await import("./activity.ts").catch(() => undefined);
    return activity ? activity.logInByDiscord(BASE) : { problem: "offline" };
  }
  // A new link that is opened in this tab changes only the fragment, which loads nothing.
  addEventListener("hashchange", () => location.reload());
  const link = location.hash.slice(1);
  if (!link) return comeBack(link);
  const login = await new Api(BASE).of<LoginCalls>()("login-link", { link });
  // The link stays in the address until it is known to be used, so that a reload can try again.
  if (!login.ok && !isSignedOut(login)) return { problem: "offline" };
  history.replaceState(null, "", location.pathname);
  return login.ok ? enter(login) : comeBack(link);
}
