// What the user has typed or attached and not yet sent. It outlives a change of conversation and a reload.
import { useSyncExternalStore } from "react";
import type { FilePart } from "./files.js";

export interface Draft {
  text: string;
  files: readonly FilePart[];
}

export const EMPTY: Draft = { text: "", files: [] };

/** Also holds what storage refuses, such as a large photo, for as long as the page is open. */
const drafts = new Map<string, Draft>();
const listeners = new Set<() => void>();

export function useDraft(key: string): Draft {
  return useSyncExternalStore(
    subscribe,
    () => draftOf(key),
    () => EMPTY,
  );
}

export function draftOf(key: string): Draft {
  const draft = drafts.get(key) ?? { text: load(`${key}/text`) ?? "", files: load(`${key}/files`) ?? [] };
  drafts.set(key, draft);
  return draft;
}

/** The text and the files are saved apart, so that a keystroke does not write the files again. */
export function changeDraft(key: string, change: Partial<Draft>): void {
  drafts.set(key, { ...draftOf(key), ...change });
  for (const [part, value] of Object.entries(change)) save(`${key}/${part}`, value);
  for (const listener of listeners) listener();
}

/** Adds to a draft, and takes nothing from it. */
export function addToDraft(key: string, { text = "", files = [] }: Partial<Draft>): void {
  const held = draftOf(key);
  changeDraft(key, { text: [held.text, text].filter(Boolean).join("\n"), files: [...held.files, ...files] });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function load<T>(key: string): T | null {
  try {
    return JSON.parse(sessionStorage.getItem(`draft/${key}`) ?? "null");
  } catch {
    return null;
  }
}

function save(key: string, value: Draft[keyof Draft]): void {
  try {
    sessionStorage.removeItem(`draft/${key}`);
    if (value.length > 0) sessionStorage.setItem(`draft/${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or blocked, and `drafts` has it.
  }
}
