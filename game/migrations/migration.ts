import type { Key, Transaction, World } from "../needs.ts";

/** Brings one kind of record up to date, together with whatever has to change with it. */
export interface RecordStep {
  /** The keys of that kind, as their parts joined by slashes. The first part is a plain word. */
  keys: string;
  /** It may meet a record twice, after a crash or beside another replica, and must then do nothing. */
  run(world: World, tx: Transaction, key: Key): Promise<void>;
}

/** Everything that changed from the format before `to`. Records that no step names need nothing. */
export interface Migration {
  to: number;
  steps: RecordStep[];
}
