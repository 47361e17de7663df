/** The packs that this device keeps. They can be megabytes, so they are in IndexedDB. */

import type { PackKind } from "../generated/protocol";
import type { Entry } from "./entries";

export interface KeptPack {
  name: string;
  kind: PackKind;
  entries: Entry[];
}

/** What was last in the editor for one setting of one game. */
export interface Draft {
  entries: Entry[];
  pasted: string;
}

type Store = "packs" | "drafts";

let database: Promise<IDBDatabase> | undefined;

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("parlor.v1.packs", 1);
  request.onupgradeneeded = () => {
    for (const store of ["packs", "drafts"]) request.result.createObjectStore(store);
  };
  return settled(request);
}

async function inStore<T>(
  store: Store,
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  database ??= open();
  const transaction = (await database).transaction(store, mode);
  const request = ask(transaction.objectStore(store));
  // A full disk shows only when the transaction ends.
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** Those that a list of this kind can take. Empty where storage is blocked. */
export async function keptPacks(kind: PackKind): Promise<KeptPack[]> {
  const all = await inStore<KeptPack[]>("packs", "readonly", (store) => store.getAll()).catch(() => []);
  const family = (one: PackKind) => one.replace("open-", "");
  return all.filter((pack) => family(pack.kind) === family(kind));
}

export const keepPack = (pack: KeptPack) =>
  inStore("packs", "readwrite", (store) => store.put(pack, [pack.kind, pack.name]));

export const forgetPack = (pack: KeptPack) =>
  inStore("packs", "readwrite", (store) => store.delete([pack.kind, pack.name]));

export const loadDraft = (setting: string) =>
  inStore<Draft | undefined>("drafts", "readonly", (store) => store.get(setting)).catch(() => undefined);

export const saveDraft = (setting: string, draft: Draft) =>
  inStore("drafts", "readwrite", (store) => store.put(draft, setting));
