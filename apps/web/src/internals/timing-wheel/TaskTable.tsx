import type { ReactElement } from 'react';
import { TableHead } from '../../shell/TableHead.tsx';
import { Chip } from './Chips.tsx';
import { isRemoval, type WheelProps } from './props.ts';
import { kindOf, seconds, taskOf } from './words.ts';

const COLUMNS = ['task', 'due', 'bucket', 'turns'];
const MOST_ROWS = 6;

/** The soonest tasks, and the step's own wherever it comes. */
export function TaskTable({ picture, step, onZoom, t }: WheelProps): ReactElement {
  const { tasks, tickMs, detail } = picture;
  const current = taskOf(step);
  const mark = isRemoval(step) ? 'gone' : 'current';
  const rows = [...(current ? [current] : []), ...tasks.first.filter(({ id }) => id !== current?.id)]
    .slice(0, MOST_ROWS)
    .sort((a, b) => a.dueTick - b.dueTick || a.id - b.id);
  const leftOut = tasks.count - rows.length + (mark === 'gone' ? 1 : 0);
  return (
    <div className="wheel-tasks">
      <table>
        <TableHead columns={COLUMNS.map((column) => t(`table.${column}`))} />
        <tbody>
          {rows.map((task) => (
            <tr key={task.id} data-mark={task === current ? mark : undefined}>
              <th scope="row">
                <Chip task={task} mark={task === current ? mark : undefined} showsTurns /> {kindOf(task, t)}
              </th>
              <td>{seconds(task.dueTick * tickMs)} s</td>
              <td>
                <button
                  type="button"
                  aria-label={t('table.zoom', { bucket: task.bucket })}
                  onClick={() => onZoom(Math.floor(task.bucket / detail.buckets.length))}
                >
                  {task.bucket}
                </button>
              </td>
              <td>{task.turnsLeft}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length === 0 && <p className="muted">{t('table.empty')}</p>}
      {leftOut > 0 && <p className="muted">{t('table.more', { more: leftOut })}</p>}
      <p className="wheel-node">
        <span className={picture.isFrozen ? 'broken' : 'good'}>{t(picture.isFrozen ? 'node.frozen' : 'node.up')}</span>
        {picture.locks.map(({ name, ttlMs }) => (
          <code key={name}>
            {name} TTL {seconds(ttlMs)} s
          </code>
        ))}
      </p>
    </div>
  );
}
