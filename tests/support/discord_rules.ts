/**
 * What Discord refuses or fails to show: its OpenAPI description, where ../shared has it, and the
 * documented limits which that description misses. Each check throws, naming the broken rule.
 */
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import { sharedPath } from "./needs.ts";

// deno-lint-ignore no-explicit-any
export type Json = any;

const OPENAPI = sharedPath("discord/openapi.json");
let ajv: Ajv2020 | undefined;

function checkSchema(name: string, value: Json) {
  if (!existsSync(OPENAPI)) return;
  ajv ??= new Ajv2020({ strict: false, validateFormats: false })
    .addSchema(JSON.parse(readFileSync(OPENAPI, "utf8")), "discord");
  const validate: ValidateFunction = ajv.getSchema(`discord#/components/schemas/${name}`)!;
  if (!validate(value)) assert.fail(`Not a ${name}: ${ajv.errorsText(validate.errors)}`);
}

const onTheWire = (value: unknown): Json => JSON.parse(JSON.stringify(value));

/** Lengths are in UTF-16 units, the stricter reading of Discord's "characters". */
function checkLength(what: string, value: Json, max: number, min = 0) {
  const length = value?.length ?? 0;
  assert(min <= length && length <= max, `${what} has length ${length}, not ${min} to ${max}`);
}

function checkUnique(what: string, values: string[]) {
  assert(new Set(values).size === values.length, `${what} repeat: ${values.join(" ")}`);
}

/** Discord ignores a camelCase key, so whatever it meant is silently lost. */
function checkKeys(value: Json) {
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    assert(!/[a-z][A-Z]/.test(key), `The key ${key} is not snake_case`);
    checkKeys(inner);
  }
}

/** The client stops drawing at about 200 emoji and markup items. */
const MARKUP_BUDGET = 190;
const EMOJI = String.raw`\p{RGI_Emoji}|\p{Extended_Pictographic}`;
const MARKUP = new RegExp(
  [
    /\\./.source,
    /```[^]*?```|`[^`]+`/.source,
    /(?<paired>\*\*|__|~~|\|\||\*|\b_|_\b)/.source,
    /<(?:@|#|t:|\/|a?:)[^>]+>|https?:\/\/\S+|^(?:-#|#{1,3}|>|-) /.source,
    EMOJI,
  ].join("|"),
  "gmv",
);

function countMarkup(text: string) {
  let count = 0;
  for (const match of text.matchAll(MARKUP)) {
    if (!match[0].startsWith("\\")) count += match.groups?.paired ? 0.5 : 1;
  }
  return count;
}

function checkEmoji(emoji: Json) {
  if (!emoji || emoji.id) return;
  assert(/^\p{RGI_Emoji}$/v.test(emoji.name), `${emoji.name} is not an emoji`);
}

/** The menus that Discord fills, by component type. */
const ENTITY_MENUS: Record<number, string> = { 5: "user", 6: "role", 8: "channel" };

function checkControl(control: Json) {
  if (control.type === 2 && control.style === 5) checkLength("A link", control.url, 512, 1);
  else checkLength("A custom_id", control.custom_id, 100, 1);
  if (control.min_values === 0) {
    assert(control.required === false, "A min_values of 0 needs required: false");
  }
  if (control.type === 2) {
    assert(control.label || control.emoji, "A button needs a label or an emoji");
    checkLength("A button's label", control.label, 80);
    checkEmoji(control.emoji);
  } else if (control.type === 3) {
    checkLength("A menu's options", control.options, 25, 1);
    checkLength("A menu's placeholder", control.placeholder, 150);
    checkUnique("A menu's values", control.options.map((option: Json) => option.value));
    const chosen = control.options.filter((option: Json) => option.default);
    checkLength("A menu's default options", chosen, control.max_values ?? 1);
    for (const option of control.options) {
      checkLength("An option's label", option.label, 100, 1);
      checkLength("An option's value", option.value, 100, 1);
      checkLength("An option's description", option.description, 100);
      checkEmoji(option.emoji);
    }
  } else if (control.type in ENTITY_MENUS) {
    checkLength("A menu's placeholder", control.placeholder, 150);
    checkLength("A menu's default values", control.default_values, control.max_values ?? 1);
    for (const { type } of control.default_values ?? []) {
      assert(
        type === ENTITY_MENUS[control.type],
        `Menu type ${control.type} cannot hold a ${type}`,
      );
    }
  } else if (control.type === 4) {
    checkLength("An input's value", control.value, 4000);
    checkLength("An input's placeholder", control.placeholder, 100);
  }
}

function checkControls(controls: Json[]) {
  controls.forEach(checkControl);
  checkUnique("The custom_ids", controls.flatMap((control) => control.custom_id ?? []));
}

function checkRows(rows: Json[]) {
  checkLength("The list of rows", rows, 5);
  for (const { type, components } of rows) {
    assert(type === 1, `A component of type ${type} is outside a row`);
    const onlyButtons = components.every((control: Json) => control.type === 2);
    checkLength("A row", components, onlyButtons ? 5 : 1, 1);
  }
  checkControls(rows.flatMap((row) => row.components));
}

/** Returns the texts that count toward the limit on all embeds together. */
function checkEmbed(embed: Json): string[] {
  checkLength("An embed's fields", embed.fields, 25);
  const parts: [string, string | undefined, number, number?][] = [
    ["title", embed.title, 256],
    ["description", embed.description, 4096],
    ["footer", embed.footer?.text, 2048, embed.footer ? 1 : 0],
    ["author", embed.author?.name, 256, embed.author ? 1 : 0],
  ];
  for (const { name, value } of embed.fields ?? []) {
    parts.push(["field name", name, 256], ["field value", value, 1024]);
  }
  for (const [what, text, max, min] of parts) checkLength(`An embed's ${what}`, text, max, min);
  const texts = parts.flatMap(([, text]) => text || []);
  assert(texts.length > 0 || embed.image || embed.thumbnail, "An embed is empty");
  return texts;
}

function checkMessage(data: Json) {
  const { content = "", embeds = [], components = [], attachments = [] } = data;
  assert(
    content.trim() || embeds.length || components.length || attachments.length,
    "The message is empty",
  );
  assert(data.allowed_mentions, "Without allowed_mentions, a message pings whoever it names");
  checkLength("The content", content, 2000);
  checkLength("The list of embeds", embeds, 10);
  checkLength("The list of attachments", attachments, 10);
  const texts: string[] = embeds.flatMap(checkEmbed);
  checkLength("The embeds' text", texts.join(""), 6000);
  const markup = [content, ...texts].reduce((sum, text) => sum + countMarkup(text), 0);
  assert(markup <= MARKUP_BUDGET, `${markup} emoji and markup items are over ${MARKUP_BUDGET}`);
  checkRows(components);
  for (const { image, thumbnail } of embeds) {
    const name = (image ?? thumbnail)?.url.match(/^attachment:\/\/(.+)/)?.[1];
    const isAttached = attachments.some((file: Json) => file.filename === name);
    assert(!name || isAttached, `An embed shows ${name}, which is not attached`);
  }
}

function checkModal(data: Json) {
  checkLength("A modal's title", data.title, 45, 1);
  checkLength("A modal's custom_id", data.custom_id, 100, 1);
  checkLength("A modal's parts", data.components, 5, 1);
  const labels = data.components.filter((part: Json) => part.type !== 10);
  for (const { type, label, description, component } of labels) {
    assert(type === 18, "A modal's inputs belong in Labels");
    checkLength("A Label", label, 45, 1);
    checkLength("A Label's description", description, 100);
    assert(!component.disabled, "Nothing in a modal can be disabled");
  }
  checkControls(labels.map((label: Json) => label.component));
}

function checkChoices(choices: Json[]) {
  checkLength("The list of choices", choices, 25);
  for (const { name, value } of choices) {
    checkLength("A choice's name", name, 100, 1);
    checkLength("A choice's value", String(value), 100);
  }
}

/** The callback types that answer each interaction type. */
const ANSWERS: Record<number, number[]> = {
  1: [1],
  2: [4, 5, 9, 12],
  3: [4, 5, 6, 7, 9, 12],
  4: [8],
  5: [4, 5, 6, 7],
};

const CALLBACK_SCHEMAS: Record<number, string> = {
  1: "PongInteractionCallbackRequest",
  4: "CreateMessageInteractionCallbackRequest",
  5: "CreateMessageInteractionCallbackRequest",
  6: "UpdateMessageInteractionCallbackRequest",
  7: "UpdateMessageInteractionCallbackRequest",
  8: "ApplicationCommandAutocompleteCallbackRequest",
  9: "ModalInteractionCallbackRequest",
  12: "LaunchActivityInteractionCallbackRequest",
};

const EPHEMERAL = 64;

/** An interaction of a type that Discord does not have can only be answered with a message. */
export function checkCallback(callback: unknown, interactionType: number) {
  const sent = onTheWire(callback);
  const { type, data } = sent;
  assert(
    (ANSWERS[interactionType] ?? [4]).includes(type),
    `Callback type ${type} cannot answer interaction type ${interactionType}`,
  );
  checkKeys(sent);
  if (type === 4 || type === 7) checkMessage(data);
  if (type === 5) assert(!(data?.flags & ~EPHEMERAL), "A deferral takes no flag but ephemeral");
  if (type === 7) assert(!(data.flags & EPHEMERAL), "An edit cannot make a message ephemeral");
  if (type === 8) checkChoices(data.choices);
  if (type === 9) checkModal(data);
  checkSchema(CALLBACK_SCHEMAS[type], sent);
}

export function checkEdit(data: unknown) {
  const sent = onTheWire(data);
  checkKeys(sent);
  checkMessage(sent);
  assert(!(sent.flags & EPHEMERAL), "An edit cannot make a message ephemeral");
  checkSchema("IncomingWebhookUpdateRequestPartial", sent);
}

export function checkFollowUp(data: unknown) {
  const sent = onTheWire(data);
  checkKeys(sent);
  checkMessage(sent);
  checkSchema("IncomingWebhookRequestPartial", sent);
}

const LOCALES = ("id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi " +
  "tr cs el bg ru uk hi th zh-CN ja zh-TW ko").split(" ");
const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;

function translations(node: Json, field: string): string[] {
  const localized = node[`${field}_localizations`] ?? {};
  for (const locale of Object.keys(localized)) {
    assert(LOCALES.includes(locale), `Discord has no locale ${locale}`);
  }
  return [node[field], ...Object.values<string>(localized)];
}

const longest = (texts: string[]) => Math.max(...texts.map((text) => text.length));

/** Checks a command or an option, and returns what it adds to the command's size. */
function checkNode(node: Json): number {
  const { options = [], choices = [] } = node;
  const names = translations(node, "name");
  const descriptions = translations(node, "description");
  for (const name of names) {
    assert(NAME.test(name) && name === name.toLowerCase(), `"${name}" is not a valid name`);
  }
  for (const text of descriptions) checkLength(`The description of ${node.name}`, text, 100, 1);
  checkLength(`The options of ${node.name}`, options, 25);
  for (const locale of LOCALES) {
    checkUnique(
      `The options of ${node.name}`,
      options.map((option: Json) => option.name_localizations?.[locale] ?? option.name),
    );
  }
  assert(
    options.every((option: Json, at: number) =>
      !option.required || at === 0 || options[at - 1].required
    ),
    `${node.name} has a required option after an optional one`,
  );
  assert(!(node.autocomplete && node.choices), `${node.name} has both autocomplete and choices`);
  checkChoices(choices);
  let size = longest(names) + longest(descriptions);
  for (const choice of choices) {
    size += longest(translations(choice, "name")) + String(choice.value).length;
  }
  for (const option of options) size += checkNode(option);
  return size;
}

export function checkCommands(commands: unknown) {
  const sent = onTheWire(commands);
  checkKeys(sent);
  checkLength("The list of commands", sent, 100);
  checkUnique("The commands' names", sent.map(({ type = 1, name }: Json) => `${type}:${name}`));
  for (const command of sent) {
    // Only slash commands have options, and need a description and a name in lower case.
    const size = (command.type ?? 1) === 1 ? checkNode(command) : 0;
    assert(size <= 8000, `/${command.name} has ${size} characters, over 8000`);
    // The documentation has this as a string and the description as an integer. The former wins.
    const permissions = command.default_member_permissions;
    checkSchema("ApplicationCommandUpdateRequest", {
      ...command,
      default_member_permissions: permissions && Number(permissions),
    });
  }
}
