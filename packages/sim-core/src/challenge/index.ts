export { allowedActions, type Foul, findFoul, isLasting } from './fouls.ts';
export { judge, type Verdict } from './judge.ts';
export { editsFor, type Move, type SettingScope, settingValues } from './moves.ts';
export { type Challenge, type FaultKind, parseChallenge } from './schema.ts';
