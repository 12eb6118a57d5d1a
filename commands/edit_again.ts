/** Discord throws a form's text away once it is sent, so a refusal offers it again behind Edit. */
import { z } from "zod";
import { type Button, button, row } from "../bot/discord/components.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import type { Upload } from "../bot/discord/reply.ts";
import type { Context } from "./command.ts";
import { accepted } from "./views/problems.ts";

/** The most characters that a form's text box takes. */
export const MAX_FORM_TEXT = 4000;

export const draftIdSchema = z.string().regex(/^[0-9a-f]{8}$/);

/**
 * Stores the texts, and makes the button that brings them back. There is none for a player who is
 * being forgotten, or for a command's text that is too long for a form.
 */
export async function editButton(
  { t, game, actor, ticket }: Context,
  texts: string[],
  idFor: (draftId: string) => string,
): Promise<Button | undefined> {
  if (texts.some((text) => [...text].length > MAX_FORM_TEXT)) return undefined;
  const kept = await game.keepDraft(actor, texts, ticket);
  if (!kept.ok) return undefined;
  return button(idFor(kept.id), { emoji: "✏️", label: t.drafts.edit, colour: "blue" });
}

export async function draftTexts({ t, game, actor }: Context, id: string): Promise<string[]> {
  return accepted(t, await game.findDraft(actor, id)).texts;
}

/** The same refusal with Edit or, where there is none, with the text as a file. */
export function givingBack(
  { may }: Context,
  { message, components = [] }: Refusal,
  edit: Button | undefined,
  text: string,
): Refusal {
  if (edit) return new Refusal(message, [row(edit), ...components]);
  const bytes = new TextEncoder().encode(text);
  const file: Upload = { name: "typed.txt", contentType: "text/plain", bytes };
  return new Refusal(message, components, may.attach ? [file] : []);
}
