/** The page's only way to the browser's storage, which may be blocked or full. */
import { signal } from "@preact/signals";

/** True once something that should outlast the page is held in memory only. */
export const unsaved = signal(false);

/** Web Storage that never throws. What the browser refuses is kept until the page is closed. */
class Store {
  private readonly refused = new Map<string, string>();

  /** Where storage is blocked, even naming it throws, or gives null. */
  constructor(private readonly open: () => Storage) {}

  private attempt<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(this.open());
    } catch {
      return undefined;
    }
  }

  getItem(key: string): string | null {
    return this.refused.get(key) ?? this.attempt((storage) => storage.getItem(key)) ?? null;
  }

  setItem(key: string, value: string): void {
    try {
      this.open().setItem(key, value);
      this.refused.delete(key);
    } catch {
      this.refused.set(key, value);
      unsaved.value = true;
    }
  }

  removeItem(key: string): void {
    this.refused.delete(key);
    this.attempt((storage) => storage.removeItem(key));
  }

  keys(): string[] {
    return [...new Set([...(this.attempt(Object.keys) ?? []), ...this.refused.keys()])];
  }

  entries(): [key: string, value: string][] {
    return this.keys().map((key) => [key, this.getItem(key) ?? ""]);
  }

  clear(): void {
    for (const key of this.keys()) this.removeItem(key);
  }
}

export const localStore = new Store(() => localStorage);
export const sessionStore = new Store(() => sessionStorage);
