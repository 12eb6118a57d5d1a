/** Attachments, the bot's and the players'. They live in memory and the least used go first. */
import type { APIAttachment } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import type { DownloadResult } from "../discord/download.ts";
import type { Upload } from "../discord/reply.ts";
import { snowflake } from "./world.ts";

/** Discord's default. */
export const FILE_LIMIT = 10 * 2 ** 20;

/** Types that cannot carry a script. Anything else is served as a download. */
export function isPicture(contentType = ""): boolean {
  return /^image\/(png|gif|jpeg|webp)$/.test(contentType);
}

export class Files {
  readonly #uploads = new LRUCache<string, Upload>({
    max: 1000,
    maxSize: 4 * FILE_LIMIT,
    sizeCalculation: ({ bytes }) => bytes.length + 1,
  });

  add(upload: Upload): APIAttachment {
    const id = snowflake();
    this.#uploads.set(id, upload);
    return describe(id, upload, "");
  }

  find(id: string, origin: string): APIAttachment | undefined {
    const upload = this.#uploads.get(id);
    return upload && describe(id, upload, origin);
  }

  /** What the bot uses in place of Discord's attachment hosts. */
  download(url: string): Promise<DownloadResult> {
    const upload = this.#uploads.get(URL.parse(url)?.pathname.split("/")[2] ?? "");
    return Promise.resolve(
      upload ? { ok: true, bytes: upload.bytes } : { ok: false, problem: "unavailable" },
    );
  }

  serve(id: string): Response {
    const upload = this.#uploads.get(id);
    if (!upload) return new Response("That file is no longer kept.", { status: 404 });
    const headers: HeadersInit = isPicture(upload.contentType)
      ? { "content-type": upload.contentType }
      : { "content-type": "application/octet-stream", "content-disposition": "attachment" };
    return new Response(upload.bytes, { headers });
  }
}

function describe(id: string, upload: Upload, origin: string): APIAttachment {
  const url = `${origin}/files/${id}/${encodeURIComponent(upload.name)}`;
  return {
    id,
    filename: upload.name,
    description: upload.description,
    content_type: upload.contentType,
    size: upload.bytes.length,
    url,
    proxy_url: url,
  };
}
