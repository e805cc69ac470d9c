import checked from './starter.yaml?checked';
import text from './starter.yaml?raw';

/** What a new sandbox holds. */
export const STARTER: string = text;
export const CHECKED_STARTER = { text, scenario: checked.base };
