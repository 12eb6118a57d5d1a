/** The socket that brings news of a game. It reconnects until it is closed or refused. */
import type { GameName, WatchNews, WatchRequest } from "../protocol.ts";
import type { Api } from "./api.ts";

/** Doubles up to five seconds, and is scattered so that a restart is not met by everybody at once. */
export function retryDelay(failures: number): number {
  return Math.min(250 * 2 ** failures, 5000) * (0.5 + Math.random() / 2);
}

/** Returns the function that closes it. */
export function openWatchLine(
  { base, session }: Api,
  game: GameName,
  hear: (news: WatchNews) => void,
): () => void {
  const address = new URL("api/watch", base);
  address.protocol = address.protocol.replace("http", "ws");
  let socket: WebSocket;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function close(): void {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    socket.close();
  }

  function connect(): void {
    socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify({ session, game } satisfies WatchRequest));
    socket.onclose = () => timer = setTimeout(connect, retryDelay(failures++));
    socket.onmessage = ({ data }) => {
      const news: WatchNews = JSON.parse(data);
      if ("problem" in news && news.problem.code === "too_fast") return;
      if ("problem" in news) close();
      failures = 0;
      hear(news);
    };
  }

  connect();
  return close;
}
