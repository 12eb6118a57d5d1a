/** Draws the page around the messages. */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { drawActivity } from "./activity.ts";
import type { CommandBox } from "./command_box.ts";
import { drawLanguages } from "./language.ts";
import { drawMessage } from "./message.ts";
import { drawModal } from "./modal.ts";
import type { Session } from "./session.ts";
import type { Sound } from "./sound.ts";

export function drawPage(session: Session, box: CommandBox, sound: Sound): unknown {
  const problem = session.offline ? "The bot is not running. Waiting for it…" : session.problem;
  return html`
    <header class="top">
      <h1><span>#</span> ${session.setup.channels[0].name}</h1>
      ${drawLanguages(session)}
      <button class="sound" aria-label="Sound" title="Music and sounds" aria-pressed=${sound
        .on} @click=${() => sound.toggle()}>♪</button>
      <div class="players" role="group" aria-label="Play as"><span>Play as</span>${drawPlayers(
        session,
      )}</div>
    </header>
    <main lang=${session.locale} aria-busy=${session.pending > 0}>
      <div class="messages">
        ${drawWelcome(session)}
        ${repeat(
          session.messages ?? [],
          ({ id }) => id,
          (message) => drawMessage(message, session),
        )}
      </div>
    </main>
    <footer class="bottom">
      <p class="problem" role="alert">${problem}</p>
      ${box.draw()}
      <p class="keys">
        <kbd>←↑↓→</kbd> or <kbd>WASD</kbd> move <kbd>Space</kbd> reset <kbd>Esc</kbd> quit <kbd>/</kbd> commands
      </p>
    </footer>
    ${drawModal(session)} ${drawActivity(session)}
  `;
}

function drawPlayers(session: Session): unknown {
  return session.setup.players.map((player) =>
    html`
      <button aria-pressed=${player.id === session.player.id} title=${player.manager
        ? "Has Manage Server"
        : "An ordinary member"} @click=${() => session.playAs(player)}>${player.name}</button>
    `
  );
}

function drawWelcome(session: Session): unknown {
  const { commands } = session.setup;
  if (!session.messages || session.messages.length > 0) return nothing;
  const line = (commands.find(({ path }) => path.at(-1) === "start") ?? commands[0]).name;
  return html`
    <section class="welcome">
      <img src="/avatar.svg" alt="">
      <h2>Welcome to Sokoban</h2>
      <p>Push every box onto a goal. This page stands in for Discord, and the real bot answers it.</p>
      <button class="button primary" @click=${() =>
        session.act(() => ({ kind: "command", line }))}>Play: ${line}</button>
    </section>
  `;
}
