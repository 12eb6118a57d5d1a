/** Fetches an attachment. Its address comes from a payload, so it is trusted no further than that. */
import { Buffer } from "node:buffer";

const ATTACHMENT_ORIGINS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const DEADLINE_MS = 15_000;
const MAX_REDIRECTS = 3;

export type DownloadProblem = "wrong_host" | "too_large" | "too_slow" | "unavailable";

export type DownloadResult =
  | { ok: true; bytes: Uint8Array }
  | { ok: false; problem: DownloadProblem };

export type Download = (url: string, maxBytes: number) => Promise<DownloadResult>;

async function readUpTo(response: Response, maxBytes: number): Promise<DownloadResult> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes) return { ok: false, problem: "too_large" };
    chunks.push(chunk);
  }
  return { ok: true, bytes: Buffer.concat(chunks) };
}

/** Downloads from Discord's attachment hosts and from the origin of `apiUrl`, and nowhere else. */
export function downloadFrom(apiUrl?: string, deadlineMs = DEADLINE_MS): Download {
  const origins = [...ATTACHMENT_ORIGINS, apiUrl && new URL(apiUrl).origin];

  async function follow(
    address: string,
    maxBytes: number,
    signal: AbortSignal,
  ): Promise<DownloadResult> {
    let url = URL.parse(address);
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      if (!url || !origins.includes(url.origin)) return { ok: false, problem: "wrong_host" };
      const response = await fetch(url, { signal, redirect: "manual" });
      if (response.ok) return await readUpTo(response, maxBytes);
      await response.body?.cancel();
      const location = response.headers.get("location");
      if (!location) break;
      url = URL.parse(location, url);
    }
    return { ok: false, problem: "unavailable" };
  }

  return (address, maxBytes) => {
    const signal = AbortSignal.timeout(deadlineMs);
    return follow(address, maxBytes, signal)
      .catch(() => ({ ok: false, problem: signal.aborted ? "too_slow" : "unavailable" }));
  };
}
