import type { ReactElement } from 'react';
import { Line } from '../../lessons/Narration.tsx';
import { TableHead } from '../../shell/TableHead.tsx';
import { listAt, REFERENCE, useReferenceMessages } from './words.ts';

/** The lesson that shows each row of `locks.rows`. */
const LOCK_LESSONS = [18, 19, 19, 20, 22, 23, 24, 25, 26, 28, 29];

export const LocksTable = (): ReactElement => <Comparison name="locks" lessons={LOCK_LESSONS} />;
export const ClientsTable = (): ReactElement => <Comparison name="clients" lessons={[]} />;

function Comparison({ name, lessons }: { name: string; lessons: readonly number[] }): ReactElement {
  const t = useReferenceMessages();
  const columns = listAt(t, `${name}.columns`);
  return (
    <>
      <h1>{t(`${name}.title`)}</h1>
      <p className="course-lead">{t(`${name}.lead`)}</p>
      <table className="course-table comparison">
        <TableHead columns={columns} />
        <tbody>
          {listAt<string[]>(t, `${name}.rows`).map(([subject], row) => (
            <tr key={subject}>
              <th scope="row">
                <Line folder={REFERENCE} message={`${name}.rows.${row}.0`} />
                {lessons[row] && <a href={`#/lesson/${lessons[row]}`}>{t('lesson', { number: lessons[row] })}</a>}
              </th>
              {columns.slice(1).map((column, index) => (
                <td key={column} data-column={column}>
                  <Line folder={REFERENCE} message={`${name}.rows.${row}.${index + 1}`} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">{t(`${name}.note`)}</p>
    </>
  );
}
