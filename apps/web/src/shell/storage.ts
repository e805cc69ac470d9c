export type StorageArea = 'localStorage' | 'sessionStorage';

/** A browser may deny storage, as it does in another site's iframe. Then even naming it throws. */
export function readStored(area: StorageArea, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether the browser took it. */
export function writeStored(area: StorageArea, key: string, value: string): boolean {
  try {
    window[area].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
