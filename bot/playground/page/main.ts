/** Starts the page. */
import { render } from "lit-html";
import { answerSdk } from "./activity.ts";
import { CommandBox } from "./command_box.ts";
import { pressByKey } from "./keys.ts";
import { drawPage } from "./layout.ts";
import { openMenu, steerMenu } from "./menu_keys.ts";
import { Session } from "./session.ts";
import { Sound } from "./sound.ts";

const session = new Session(await (await fetch("/api/setup")).json(), draw);
const box = new CommandBox(session);
const sound = new Sound(draw);
session.onMessage = (message, before) => sound.react(message, before);
let newest: string | undefined;

function draw(): void {
  render(drawPage(session, box, sound), document.body);
  document.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
  const last = session.messages?.at(-1)?.id;
  if (last && last !== newest) document.getElementById(last)?.scrollIntoView({ block: "end" });
  newest = last;
}

document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.closest("input, dialog");
  if (typing) return;
  const menu = openMenu();
  if (event.key !== "/") return menu ? steerMenu(menu, event) : pressByKey(session, event);
  if (menu) menu.open = false;
  event.preventDefault();
  box.write("/");
});

// A menu that is left open would keep the keys from the board.
document.addEventListener("click", ({ target }) => {
  const menu = openMenu();
  if (menu && target instanceof Node && !menu.contains(target)) menu.open = false;
});

// A clicked button must not keep the focus, or Space would press it again.
document.addEventListener("click", ({ detail: clicks, target }) => {
  if (clicks > 0 && target instanceof Element) target.closest("button")?.blur();
});

addEventListener("message", (event) => answerSdk(session, event));

session.playAs(session.player);
