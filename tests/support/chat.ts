// deno-lint-ignore-file no-explicit-any
/** Plays against the real router in this process, checking every answer against Discord's rules. */
import assert from "node:assert/strict";
import type { EditInChannel, Webhook } from "../../bot/discord/reply.ts";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { scan, type Store } from "../../bot/store/store.ts";
import { type Bot, type BotOptions, createBot } from "../../commands/mod.ts";
import { boardFrom } from "../../engine/board.ts";
import { toLevel } from "../../levels/level.ts";
import { libraryOf } from "../../levels/library.ts";
import { checkCallback, checkEdit } from "./discord_rules.ts";

let lastId = 1_000_000_000_000_000_000n;

/** A message in the chat. Edits change it in place, as they do in Discord. */
export class Shown {
  id = String(++lastId);
  channelId = "600";
  /** The callback type of the answer that made or last changed it. */
  type = 0;
  flags = 0;
  data: any;
  files: any[] = [];
  followUps: Shown[] = [];

  get private() {
    return (this.flags & 64) !== 0;
  }

  get board(): string {
    return this.data.embeds[0].description.replace(/^```\n\u200b?|\n```$/g, "");
  }

  /** Every word in the message but its components. */
  get text(): string {
    const embeds = (this.data.embeds ?? []).flatMap((embed: any) => [
      embed.author?.name,
      embed.title,
      embed.description,
      ...(embed.fields ?? []).flatMap((field: any) => [field.name, field.value]),
      embed.footer?.text,
    ]);
    return [this.data.content, ...embeds].filter(Boolean).join("\n");
  }

  get rows(): any[][] {
    return (this.data.components ?? []).map((row: any) => row.components);
  }

  /** The component with this emoji, label or placeholder. */
  find(name: string) {
    return this.rows.flat().find((c) => [c.emoji?.name, c.label, c.placeholder].includes(name));
  }

  /** With push controls: the arrow, or 🎯, in the row of the box that has this number. */
  forBox(number: number, emoji: string) {
    const row = this.rows.find(([first]) => first.label === `${number}` && first.emoji);
    return row?.find((button) => button.emoji.name === emoji);
  }

  /** The message as it looks now, for pressing its buttons after it has changed. */
  copy(): Shown {
    return Object.assign(new Shown(), this);
  }
}

export class Person {
  /** Merged into every payload. */
  extra: any = {};
  permissions = "0";
  roles: string[] = [];

  constructor(readonly chat: Chat, readonly id: string, readonly name: string) {}

  payload(type: number, data: any, message?: Shown) {
    return {
      id: String(++lastId),
      application_id: "1",
      token: "token",
      type,
      data,
      guild_id: "500",
      channel_id: message?.channelId ?? "600",
      locale: "en-US",
      app_permissions: "52224",
      member: {
        user: { id: this.id, username: this.name },
        permissions: this.permissions,
        roles: this.roles,
      },
      message: message && { id: message.id, channel_id: message.channelId, flags: message.flags },
      ...this.extra,
    };
  }

  /** A value with a `url` is sent as an attachment, and one with a `username` as a user. */
  commandPayload(name: string, values: any = {}) {
    const resolved: any = { attachments: {}, users: {} };
    const options = Object.entries<any>(values).map(([name, value]) => {
      if (value.url) resolved.attachments["9"] = value;
      else if (value.username) resolved.users[value.id] = value;
      else return { name, value };
      return value.url ? { name, type: 11, value: "9" } : { name, type: 6, value: value.id };
    });
    return this.payload(2, { name: "sokoban", options: [{ type: 1, name, options }], resolved });
  }

  command(name: string, values?: any) {
    return this.chat.send(this.commandPayload(name, values));
  }

  admin() {
    return this.chat.send(this.payload(2, { name: "sokoban-admin" }));
  }

  async complete(name: string, option: string, value: string) {
    const options = [{ type: 1, name, options: [{ name: option, value, focused: true }] }];
    return (await this.chat.send(this.payload(4, { name: "sokoban", options }))).data.choices;
  }

  pressPayload(message: Shown, which: any, values?: string[]) {
    const component = typeof which === "string" ? message.find(which) : which;
    assert.ok(component, `no ${which} in:\n${message.text}`);
    return this.payload(3, { custom_id: component.custom_id, values }, message);
  }

  /** Returns `message` itself if the press edited it, or else the new message. */
  press(message: Shown, which: any, values?: string[]) {
    return this.chat.send(this.pressPayload(message, which, values), message);
  }

  async pressAll(message: Shown, ...names: string[]) {
    for (const name of names) assert.equal(await this.press(message, name), message);
    return message;
  }

  submit(modal: Shown, values: string[], from?: Shown) {
    const components = modal.data.components.map(({ component }: any, index: number) => ({
      type: 18,
      component: { type: 4, custom_id: component.custom_id, value: values[index] ?? "" },
    }));
    const data = { custom_id: modal.data.custom_id, components };
    return this.chat.send(this.payload(5, data, from), from);
  }

  import(text: string, options: any = {}) {
    const { filename = "my levels.sok", ...rest } = options;
    const file = { filename, size: text.length, url: `data:,${encodeURIComponent(text)}` };
    return this.command("import", { file, ...rest });
  }

  /** Opens a level and plays these moves. */
  async play(level: string, moves: string) {
    await this.command("start", { level });
    return this.command("move", { moves });
  }
}

export class Chat {
  bot!: Bot;
  ann = new Person(this, "101", "Ann");
  bob = new Person(this, "102", "Bob");
  /** The bot's answers, by id. Delete one to have it gone. */
  readonly messages = new Map<string, Shown>();
  /** The ids of the channels in which the bot's token opens nothing. */
  readonly outOfReach = new Set<string>();

  /** Pass `editInChannel: undefined` to `openChat` for a bot without a token. */
  readonly editInChannel: EditInChannel = (channelId, messageId, { data, files }) => {
    checkEdit(data);
    if (this.outOfReach.has(channelId)) return Promise.resolve("forbidden");
    const shown = this.messages.get(messageId);
    if (shown?.channelId !== channelId || shown.private) return Promise.resolve("gone");
    Object.assign(shown, { data, files });
    return Promise.resolve("sent");
  };

  constructor(readonly store: Store, readonly options: Partial<BotOptions>) {}

  router(payload: unknown) {
    return this.bot.router(payload);
  }

  /** Forgets everything that is not in the store. */
  async restart(options: Partial<BotOptions> = {}) {
    Object.assign(this.options, options);
    this.bot?.close();
    this.bot = await createBot({
      store: this.store,
      defaultTheme: "ascii",
      download: async (url) => ({ ok: true, bytes: await (await fetch(url)).bytes() }),
      editInChannel: this.editInChannel,
      ...this.options,
    });
  }

  async send(payload: any, pressed?: Shown): Promise<Shown> {
    const reply = await this.router(JSON.parse(JSON.stringify(payload)));
    const { type, data } = JSON.parse(JSON.stringify(reply.callback));
    checkCallback({ type, data }, payload.type);
    const edits = type === 6 || type === 7;
    const shown = edits
      ? pressed!
      : Object.assign(new Shown(), { flags: data?.flags ?? 0, channelId: payload.channel_id });
    if (!edits) this.messages.set(shown.id, shown);
    if (type !== 6) Object.assign(shown, { data, files: reply.files });
    shown.type = type;
    const webhook: Webhook = {
      original: () =>
        Promise.resolve({ id: shown.id, channelId: shown.channelId, private: shown.private }),
      editOriginal({ data, files }) {
        checkEdit(JSON.parse(JSON.stringify(data)));
        Object.assign(shown, { data, files });
        return Promise.resolve();
      },
      followUp({ data, files }) {
        checkCallback(JSON.parse(JSON.stringify({ type: 4, data })), 2);
        shown.followUps.push(Object.assign(new Shown(), { data, files, flags: data.flags ?? 0 }));
        return Promise.resolve();
      },
    };
    await reply.later?.(webhook);
    await reply.afterwards?.(webhook);
    return shown;
  }

  /** Every key and value in the store. */
  async dump() {
    return (await Array.fromAsync(scan(this.store, []))).flat();
  }

  [Symbol.asyncDispose]() {
    this.bot.close();
    return this.store.close();
  }
}

export async function openChat(options: Partial<BotOptions> = {}): Promise<Chat> {
  const chat = new Chat(options.store ?? await openKvStore(":memory:"), options);
  await chat.restart();
  return chat;
}

/** A library with one pack, `test`, of these boards. */
export function testLibrary(...boards: string[]) {
  const levels = boards.map((text, index) =>
    toLevel({ title: `Room ${index + 1}`, board: boardFrom(text), recordings: [] }, false)
  );
  return libraryOf([{ id: "test", title: "Test", needs: 0, levels }]);
}
