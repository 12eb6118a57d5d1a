/** Shows an Activity in a frame, and answers its SDK as Discord's client would. */
import { html, nothing } from "lit-html";
import { call, type Session } from "./session.ts";

const OPCODES = { handshake: 0, frame: 1 };
const ERRORS = { unknownCommand: 4002, refused: 5000 };

interface SdkCommand {
  cmd: string;
  args: Record<string, unknown>;
  nonce: string;
}

export function drawActivity(session: Session): unknown {
  if (!session.instanceId) return nothing;
  const query = new URLSearchParams({
    frame_id: session.instanceId,
    instance_id: session.instanceId,
    platform: "desktop",
  });
  const leave = (): void => {
    session.instanceId = undefined;
    session.changed();
  };
  return html`
    <dialog class="activity" aria-label="Activity" @close=${leave}>
      <iframe title="Sokoban" src="/play?${query}" autofocus></iframe>
      <footer>
        <span>${session.player.name} is in an Activity</span>
        <button class="button danger" @click=${leave}>Leave</button>
      </footer>
    </dialog>
  `;
}

/** Nothing, for a command that the playground lacks. */
async function carryOut(session: Session, { cmd, args }: SdkCommand): Promise<unknown> {
  const { player: { id, name }, locale } = session;
  const ask = async (what: string, more: object): Promise<unknown> => {
    const body = JSON.stringify({ player: id, ...more });
    return (await call(`/discord/${what}`, { method: "POST", body })).json();
  };
  switch (cmd) {
    case "AUTHORIZE":
      return await ask("authorize", { locale });
    case "AUTHENTICATE":
      return {
        access_token: args.access_token,
        scopes: ["identify"],
        expires: new Date(Date.now() + 3_600_000).toISOString(),
        user: { id, username: name, discriminator: "0", public_flags: 0 },
        application: { id: session.setup.applicationId, name: "Sokoban", description: "" },
      };
    case "OPEN_SHARE_MOMENT_DIALOG":
      return await ask("share", { url: args.mediaUrl });
  }
}

async function answerTo(session: Session, command: SdkCommand): Promise<object> {
  const { cmd, nonce } = command;
  const error = (code: number, message: string) => ({
    cmd,
    nonce,
    evt: "ERROR",
    data: { code, message },
  });
  try {
    const data = await carryOut(session, command);
    if (data !== undefined) return { cmd, nonce, evt: null, data };
    return error(ERRORS.unknownCommand, `The playground has no command ${cmd}.`);
  } catch (cause) {
    return error(ERRORS.refused, String(cause));
  }
}

export async function answerSdk(session: Session, event: MessageEvent): Promise<void> {
  const frame = document.querySelector("iframe")?.contentWindow;
  if (!frame || event.source !== frame || event.origin !== location.origin) return;
  const [opcode, command] = event.data;
  const send = (body: object): void => frame.postMessage([OPCODES.frame, body], location.origin);
  if (opcode === OPCODES.frame) send(await answerTo(session, command));
  if (opcode !== OPCODES.handshake) return;
  const config = { api_endpoint: `//${location.host}/discord`, environment: "production" };
  send({ cmd: "DISPATCH", evt: "READY", nonce: null, data: { v: 1, config } });
  frame.focus();
}
