const NAMES_A_DATABASE = /^\[db\d+\] /;

/**
 * What readers call a key: `user:1` in database 0, and `[db3] user:1` in another. No two keys share a name, since a
 * key of database 0 that looks like the latter gets `[db0] ` before it.
 */
export function keyName({ key, db = 0 }: { readonly key: string; readonly db?: number }): string {
  return db === 0 && !NAMES_A_DATABASE.test(key) ? key : `[db${db}] ${key}`;
}

export const keyOfName = (name: string): string => name.replace(NAMES_A_DATABASE, '');
