import type { Frame, ListView, SkipListPicture, SkipStep } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';

export const scoreText = (score: number): string => String(score).replace('Infinity', 'inf');

function describe(step: SkipStep, view: ListView, t: TFunction): string {
  const name = (at: number): string => {
    const tower = view.towers.find((each) => each.at === at);
    return tower && at > 0 ? t('named', { member: tower.member, score: scoreText(tower.score) }) : t('theHeader');
  };
  const values = {
    ...step,
    score: 'score' in step && step.score !== undefined ? scoreText(step.score) : '',
    level: 'level' in step ? step.level + 1 : view.towers[0]?.links.length,
    here: 'at' in step ? name(step.at) : '',
  };
  switch (step.kind) {
    case 'lookup':
      return t(step.score === undefined ? 'step.missing' : 'step.lookup', values);
    case 'rescore':
      return t('step.rescore', { ...values, oldScore: scoreText(step.oldScore) });
    case 'search':
      return t(`step.search.${step.goal}`, values);
    case 'turn': {
      const why =
        step.span === undefined
          ? t('step.ends', values)
          : t('step.tooFar', { ...values, next: name(step.at + step.span) });
      return t(step.level > 0 ? 'step.down' : 'step.bottom', { ...values, why });
    }
    case 'drawn':
      return t(step.height === 1 ? 'step.drawnShort' : 'step.drawnTall', { ...values, odds: 4 ** (step.height - 1) });
    case 'arrived':
      return t('step.arrived', { ...values, rank: step.at - 1 });
    case 'visit':
      return t(`step.visit.${view.trail.walk?.from === step.at ? startOf(view) : step.direction}`, values);
    default:
      return t(`step.${step.kind}`, values);
  }
}

const startOf = ({ trail }: ListView): string => (trail.goal ? 'start' : 'end');

function conclude({ trail, dictionary, size, towers }: ListView, t: TFunction): string {
  const { outcome, walk, goal, hopCount } = trail;
  const values = { hops: hopCount, size, levels: towers[0]?.links.length };
  if (walk) return t(goal ? 'done.range' : 'done.end', { ...values, read: Math.abs(walk.to - walk.from) + 1 });
  if (outcome) return t(`done.${outcome.kind}`, { ...values, at: outcome.at, rank: outcome.at - 1 });
  if (goal) return t('done.searched', values);
  return t(dictionary.asked ? 'done.lookup' : 'done.rest', values);
}

export function caption({ step, picture }: Frame<SkipListPicture, SkipStep>, t: TFunction): string {
  const { view } = picture;
  if (view.kind !== 'skiplist') return t('done.none');
  return step ? describe(step, view, t) : conclude(view, t);
}
