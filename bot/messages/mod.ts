import { en } from "./en.ts";

export type Messages = typeof en;

export function messagesFor(_locale: string | undefined): Messages {
  return en;
}
