/** Where the settings came from, and what is wrong with them. No line holds a value. */
import { resolve } from "node:path";
import { parseEnv } from "node:util";
import { SetupError } from "../bot/setup_error.ts";
import { type Config, loadConfig, SETTING_NAMES } from "./config.ts";
import {
  readEnvFile,
  STORE_VARIABLE,
  textOf,
  type Variables,
  variablesIn,
  variablesOf,
} from "./variables.ts";

export interface Finding {
  /** Something for the host to mend, as opposed to a plain fact. Its text ends with the fix. */
  isFault: boolean;
  text: string;
}

const fact = (text: string): Finding => ({ isFault: false, text });
const fault = (text: string): Finding => ({ isFault: true, text });

/** What other bots' guides call our settings, as `essenceOf` gives it. */
const OTHER_NAMES = new Map([
  ["DATABASEURL", "SOKOBAN_STORE"],
  ["SERVERID", "DISCORD_GUILD_ID"],
]);

function isSetting(name: string): boolean {
  return SETTING_NAMES.includes(name) || STORE_VARIABLE.test(name);
}

/** A name without its case, punctuation, usual prefixes, or a shell's word before it. */
function essenceOf(name: string): string {
  return name.toUpperCase().replace(/^(SET\s|\$ENV:)/, "").replace(/[^A-Z\d]/g, "")
    .replace(/^(DISCORD|SOKOBAN|BOT)+/, "");
}

/** The setting that a name which is none of them looks like. */
function meantBy(name: string): string | undefined {
  if (isSetting(name)) return undefined;
  if (STORE_VARIABLE.test(name.toUpperCase()) && name === name.toLowerCase()) {
    return name.toUpperCase();
  }
  const essence = essenceOf(name);
  return SETTING_NAMES.find((setting) => essenceOf(setting) === essence) ??
    OTHER_NAMES.get(essence);
}

/** What stands before a `=` may be part of a pasted secret, unless it is made as names are. */
function isSafeToShow(name: string): boolean {
  return /^[A-Z][A-Z_]{1,39}$/.test(name);
}

function misnamed(where: string, name: string, inUse: Variables): Finding[] {
  const meant = meantBy(name);
  if (!meant || inUse[meant]) return [];
  return [fault(`${where} sets ${name}, which the bot does not read. Rename it to ${meant}.`)];
}

function lineFaults(line: string, number: number, inUse: Variables): Finding[] {
  const where = `Line ${number} of .env`;
  const [entry] = Object.entries(parseEnv(line));
  const [lead = ""] = line.match(/[\w-]+(?=["']?[:\s])/) ?? [];
  const setting = SETTING_NAMES.includes(lead) ? lead : meantBy(lead);
  if (line.includes("\0") || !entry && !setting) {
    const fix = "Write it so or delete it, and save the file as plain text in UTF-8.";
    return [fault(`${where} is not NAME=value. ${fix}`)];
  }
  // The = of a line such as `NAME: a=b` is part of its value.
  if (!entry || setting && !isSetting(entry[0]) && !meantBy(entry[0])) {
    return [fault(`${where} has no = after its name. Write it as ${setting}=value.`)];
  }
  const [name, value] = entry;
  if (!value || isSetting(name)) return [];
  if (meantBy(name)) return misnamed(where, name, inUse);
  if (!isSafeToShow(name)) return [fact(`${where} sets nothing that the bot reads.`)];
  const text = `${where} sets ${name}, which the bot does not read.`;
  if (/^(DI|.*BOT).*TOK/.test(name) && !inUse.DISCORD_TOKEN) {
    return [fault(`${text} If it is the bot's token, rename it to DISCORD_TOKEN.`)];
  }
  if (!name.startsWith("SOKOBAN_")) return [fact(text)];
  return [fault(`${text} Check its spelling against docs/hosting.md.`)];
}

function textFaults(text: string, inUse: Variables): Finding[] {
  // A quoted value may go on over several lines, which are then not names.
  const continued = Object.values(parseEnv(text)).flatMap((value) => value?.split("\n").slice(1));
  const lines = text.split("\n").map((line) => line.trim());
  return lines.flatMap((line, at) => {
    const isContinued = continued.some((part) => part?.trim() === line.replace(/["'`]$/, ""));
    return !line || line.startsWith("#") || isContinued ? [] : lineFaults(line, at + 1, inUse);
  });
}

function valueFaults(name: string, value: string, source: string): Finding[] {
  const subject = `${name} in ${source}`;
  if (/[\0\ufffd]/.test(value)) {
    return [
      fault(`${subject} has a character that cannot be read. Type it again, and save as UTF-8.`),
    ];
  }
  if (name === "PGPASSWORD") {
    return /^(["']).*\1$/.test(value)
      ? [fact(`${subject} is in quotes, which count as part of it. If they are not, remove them.`)]
      : [];
  }
  if (/^["'“”„‘’«]|["'“”‘’»]$/.test(value) || value.includes("\n")) {
    return [
      fault(`${subject} has a curly or unmatched quote, or a line break. Remove the quotes.`),
    ];
  }
  return [];
}

/** Notepad adds `.txt` to a name, and Windows then hides it. */
function strayFileFaults(inUse: Variables, hasEnvFile: boolean): Finding[] {
  const stray = readEnvFile(".env.txt");
  if (!stray) return [];
  const text = `${resolve(".env.txt")} is not read.`;
  if (!hasEnvFile) {
    return [fault(`${text} Rename it to .env, with no .txt (which Windows may hide).`)];
  }
  const missed = Object.keys(variablesIn(stray)).filter((name) => isSetting(name) && !inUse[name]);
  return missed.length > 0 ? [fault(`${text} Move ${missed.join(", ")} from it to .env.`)] : [];
}

function examine(): Finding[] {
  const bytes = readEnvFile();
  const file = bytes ? variablesIn(bytes) : {};
  const environment = variablesOf(Deno.env.toObject());
  const inUse = { ...file, ...environment };
  const names = Object.keys(file).filter(isSetting).sort();
  // An equal value overrides nothing, and `loadConfig` copies some into the environment.
  const overridden = names.filter((name) => inUse[name] !== file[name]);

  const path = resolve(".env");
  const findings = [fact(
    bytes
      ? `Read ${path}, which sets ${names.join(", ") || "none of the bot's settings"}.`
      : `There is no ${path}, so settings come from the environment alone.`,
  )];
  if (overridden.length > 0) {
    const fix = "Unset a name there to use the file's value.";
    findings.push(fact(`The environment overrides ${overridden.join(", ")}. ${fix}`));
  }
  if (bytes) findings.push(...textFaults(textOf(bytes), inUse));
  for (const [name, value = ""] of Object.entries(inUse).sort()) {
    if (isSetting(name)) {
      findings.push(...valueFaults(name, value, value === file[name] ? ".env" : "the environment"));
    } else if (name in environment && meantBy(name)?.startsWith("DISCORD_")) {
      // Only these, as other programs share the environment: Kubernetes sets SOKOBAN_PORT.
      findings.push(...misnamed("The environment", name, inUse));
    }
  }
  return [...findings, ...strayFileFaults(inUse, bytes !== undefined)];
}

/** Works before or after `loadConfig`, and when that fails. The first finding names the file. */
export function examineEnvFile(): Finding[] {
  try {
    return examine();
  } catch (error) {
    if (error instanceof SetupError) return [fault(error.message)];
    throw error;
  }
}

/** Says where the settings come from, then loads them: the cause of a failure is printed before it. */
export function explainAndLoadConfig(): Config {
  for (const { isFault, text } of examineEnvFile()) (isFault ? console.error : console.log)(text);
  return loadConfig();
}
