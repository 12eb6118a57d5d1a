/** What could come next in a half-typed command. */
import { type Command, type Entry, parseLine } from "./command_line.ts";
import { describe, localised } from "./language.ts";
import type { Session } from "./session.ts";

export interface Suggestion {
  label: string;
  detail?: string;
  /** The whole line once it is taken. */
  line: string;
  /** The line is complete, so taking it runs it. */
  runs?: boolean;
  /** The name of the option for which it opens the file picker. */
  fileFor?: string;
}

/** Picking never sends, or the answer's buttons could appear under the thumb, high up the list. */
function suggestCommand(command: Command, locale: string): Suggestion {
  const { name, options } = command;
  const required = options.find((option) => option.required);
  const line = `${name} ${required ? `${required.name}:` : ""}`;
  return { label: name, detail: describe(command, locale), line };
}

export async function suggest(line: string, session: Session): Promise<Suggestion[]> {
  const { commands } = session.setup;
  const parsed = parseLine(commands, line);
  if (!parsed) {
    const words = line.toLowerCase().split(/[\s/]+/);
    return commands
      .filter(({ permissions }) => !permissions || session.player.manager)
      .filter(({ name }) => words.every((word) => name.includes(word)))
      .map((command) => suggestCommand(command, session.locale));
  }
  const { command, entries, stray } = parsed;
  const last = entries.at(-1);
  const typingValue = last && (!last.text || !line.endsWith(" "));
  const values = typingValue ? await suggestValues(line, last, session) : [];
  if (values.length > 0 || last?.text === "") return values;

  const begun = last || stray ? line.slice(line.lastIndexOf(" ") + 1) : "";
  const before = line.slice(0, line.length - begun.length).trimEnd();
  const options = command.options
    .filter(({ name }) =>
      name.startsWith(begun) && !entries.some(({ option }) => option.name === name)
    )
    .map((option) => ({
      label: option.name,
      detail: describe(option, session.locale),
      line: `${before} ${option.name}:`,
    }));
  if (begun) return options;
  return [
    { label: `Send ${before}`, detail: describe(command, session.locale), line, runs: true },
    ...options,
  ];
}

async function suggestValues(
  line: string,
  { option, text, start }: Entry,
  session: Session,
): Promise<Suggestion[]> {
  const before = line.slice(0, start);
  const offer = (label: string, value: unknown = label): Suggestion => ({
    label,
    line: `${before}${value} `,
  });
  if (option.type === 11) return [{ label: "Choose a file…", line: before, fileFor: option.name }];
  if ("autocomplete" in option && option.autocomplete) {
    // A line that cannot be completed is explained when it is sent.
    const outcome = await session.ask({ kind: "autocomplete", line }).catch(() => undefined);
    return outcome?.choices?.map(({ name, value }) => offer(name, value)) ?? [];
  }
  let all: Suggestion[] = [];
  if ("choices" in option) {
    all = option.choices?.map(({ name, name_localizations, value }) =>
      offer(localised(name, name_localizations, session.locale), value)
    ) ?? [];
  }
  if (option.type === 5) all = [offer("true"), offer("false")];
  if (option.type === 6) all = session.setup.players.map(({ name }) => offer(`@${name}`));
  if (option.type === 7) all = session.setup.channels.map(({ name }) => offer(`#${name}`));
  return all.filter(({ label, line }) =>
    `${label} ${line.slice(start)}`.toLowerCase().includes(text.toLowerCase())
  );
}
