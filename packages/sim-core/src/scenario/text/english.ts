import * as phrase from './say.ts';

export const overLimit = (what: string, limit: number): string => phrase.overLimit(what, limit).english;

export const unknownName = (what: string, given: string, names: readonly string[]): string =>
  phrase.unknownName(what, given, names).english;
