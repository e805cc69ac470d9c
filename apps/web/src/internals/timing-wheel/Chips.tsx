import type { WheelTask, WheelTasks } from '@slotscope/sim-core/internals';
import type { ReactElement } from 'react';

interface ChipProps {
  task: WheelTask;
  /** `gone` is a task that the step has just taken from here. */
  mark?: 'current' | 'gone';
  /** Whether to show that it is a turn or more away. */
  showsTurns?: boolean;
}

export function Chip({ task, mark, showsTurns }: ChipProps): ReactElement {
  const isLater = showsTurns && task.turnsLeft > 0;
  return (
    <span className="wheel-chip" data-kind={task.kind} data-mark={mark} data-later={isLater || undefined}>
      {task.id}
    </span>
  );
}

interface ChipsProps {
  tasks: WheelTasks;
  /** The step's task, if it is or was here. It is never among those left out. */
  current: WheelTask | undefined;
  isGone: boolean;
  showsTurns?: boolean;
}

const ROWS = 2;

/** The tasks of one bucket or slot. */
export function Chips({ tasks, current, isGone, showsTurns }: ChipsProps): ReactElement {
  const count = tasks.count + (current && isGone ? 1 : 0);
  const all = current ? [current, ...tasks.first.filter(({ id }) => id !== current.id)] : tasks.first;
  const shown = all.slice(0, count > ROWS ? ROWS - 1 : ROWS);
  const mark = isGone ? 'gone' : 'current';
  return (
    <span className="wheel-chips">
      {shown.map((task) => (
        <Chip key={task.id} task={task} mark={task === current ? mark : undefined} showsTurns={showsTurns} />
      ))}
      {count > shown.length && <span className="wheel-more">+{count - shown.length}</span>}
    </span>
  );
}
