import { attempt } from "es-toolkit";
import { useState } from "react";
import { useSession } from "@/session/session.tsx";

export interface Draft {
  text: string;
  /** The draft began as this class. It cannot be saved while the class in the cluster differs from it. */
  base: { yaml: string };
}

/** Keeps a draft in sessionStorage, so it survives reloads and an expired session until the tab closes. */
export function useDraft(id: string, base: Draft["base"]) {
  const key = `draft ${useSession().username} ${id}`;
  const [stored] = useState(() => sessionStorage.getItem(key));
  const [draft, setDraft] = useState<Draft>(() => (stored ? JSON.parse(stored) : { text: base.yaml, base }));
  const dirty = draft.text !== draft.base.yaml;

  function update(next: Draft): void {
    setDraft(next);
    if (next.text === next.base.yaml) sessionStorage.removeItem(key);
    // A huge paste can exceed the storage quota. The editor then refuses it by its size, and goes on.
    else attempt(() => sessionStorage.setItem(key, JSON.stringify(next)));
  }

  return { ...draft, dirty, restored: stored !== null, update, forget: () => sessionStorage.removeItem(key) };
}
