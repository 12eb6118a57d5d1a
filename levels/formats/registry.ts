/** The registry of level formats. Reading, `convert --to` and a host's folder all follow it. */
import { digitGrids } from "./digits.ts";
import type { Format, Writer } from "./format.ts";
import { slc } from "./slc.ts";
import { sok } from "./sok.ts";
import { xsb } from "./xsb.ts";

/** By the name that `convert --to` takes. Those without a signature are tried in this order. */
export const FORMATS: Readonly<Record<string, Format>> = {
  sok,
  xsb,
  slc,
  digits: digitGrids,
};

export const EXTENSIONS: readonly string[] = [
  ...new Set(Object.values(FORMATS).flatMap(({ extensions }) => extensions)),
];

export const WRITERS: ReadonlyMap<string, Writer> = new Map(
  Object.entries(FORMATS).flatMap(([name, { writer }]) => writer ? [[name, writer]] : []),
);

/** The readers to try on a text, in order, and each once. */
export function readersFor(text: string): Set<Format["read"]> {
  const formats = Object.values(FORMATS);
  const recognised = formats.find(({ recognises }) => recognises?.(text));
  const candidates = recognised ? [recognised] : formats.filter(({ recognises }) => !recognises);
  return new Set(candidates.map(({ read }) => read));
}
