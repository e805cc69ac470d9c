/** The formats that outlive a release: links, traces and saved work. docs/sharing.md describes them. */

// What a scenario may say, for the page's importer and editor.
export { SETTING_NAMES, settingDefault } from '../node/settings.ts';
export { nodeNames } from '../node/topology.ts';
export { EVENT_FIELDS } from '../scenario/event-fields.ts';
export { LIMITS } from '../scenario/limits.ts';
export { FormatError, type Versions } from './format-error.ts';
export { decodeLessonLink, encodeLessonLink } from './lesson-link.ts';
export { decodeLink, encodeLink, LINK_LIMITS, type LinkPage } from './link.ts';
export type { Moment } from './moment.ts';
export { isTrace, readTrace, type SavedTrace, TRACE_LIMIT_BYTES, writeTrace } from './trace.ts';
export { decodeWork, encodeWork, type Work } from './work.ts';
