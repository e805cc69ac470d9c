import type { Lab, Setting } from './lab.ts';

/** Each is loaded when it is first opened. */
const LABS: Record<string, (setting: Setting) => Promise<Lab>> = {
  dictionary: async (setting) => new (await import('./dictionary/lab.ts')).DictionaryLab(setting),
  'skip-list': async (setting) => new (await import('./skip-list/lab.ts')).SkipListLab(setting),
  encodings: async (setting) => new (await import('./encodings/lab.ts')).EncodingsLab(setting),
  sds: async (setting) => new (await import('./sds/lab.ts')).SdsLab(setting),
  'timing-wheel': async (setting) => (await import('./timing-wheel/lab.ts')).TimingWheelLab.open(setting),
  'event-loop': async () => new (await import('./event-loop/lab.ts')).EventLoopLab(),
};

export function openLab(name: string, setting: Setting): Promise<Lab> {
  const open = LABS[name];
  if (!open) throw new Error(`no lab is named ${name}`);
  return open(setting);
}
