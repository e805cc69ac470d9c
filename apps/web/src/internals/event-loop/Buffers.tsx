import type { LoopQueue, LoopStep, SocketPicture } from '@slotscope/sim-core/internals';
import type { CSSProperties, ReactNode } from 'react';
import { formatCount } from '../../wording/format.ts';
import { clientName, size } from './format.ts';
import { type LoopProps, press, roomForRequests } from './moves.ts';

const ARROW_OF: Partial<Record<LoopStep['kind'], string>> = {
  read: 'read',
  'shared-read': 'read',
  execute: 'execute',
  write: 'write',
  'shared-write': 'write',
};

/** A row for each socket. A request goes from left to right: kernel, process, kernel. */
export function Buffers(props: LoopProps): ReactNode {
  const { picture, step, t } = props;
  const { sockets, idle, mode } = picture;
  const isScanned = step?.kind === 'miss' || (step?.kind === 'scan' && mode !== 'epoll');
  return (
    <section className="loop-buffers" aria-label={t('buffers.title')} data-dense={sockets.length > 6 || undefined}>
      <div className="loop-row loop-spaces">
        <span className="loop-kernel">{t('buffers.kernel')}</span>
        <span className="loop-user">{t('buffers.user')}</span>
        <span className="loop-kernel">{t('buffers.kernel')}</span>
      </div>
      <div className="loop-row loop-heads">
        <span>{t('buffers.client')}</span>
        <span>{t('buffers.received')}</span>
        <code>read()</code>
        <span>{t('buffers.query')}</span>
        <code>{t('buffers.run')}</code>
        <span>{t('buffers.reply')}</span>
        <code>write()</code>
        <span>{t('buffers.send')}</span>
      </div>
      {sockets.map((socket) => (
        <Socket key={socket.client} socket={socket} {...props} />
      ))}
      {sockets.length === 0 && <p className="loop-idle">{t('buffers.none')}</p>}
      {idle > 0 && (
        <p className="loop-idle" data-scanned={isScanned || undefined}>
          {t(isScanned ? 'buffers.idleScanned' : 'buffers.idle', { idle: formatCount(idle) })}
        </p>
      )}
    </section>
  );
}

function Socket({ socket, picture, step, onAct, t }: LoopProps & { socket: SocketPicture }): ReactNode {
  const { client, fd, state, received, query, replies, replyBytes, sendBytes, hasWriteHandler } = socket;
  const { sendBuffer } = picture.assumptions.sizesBytes;
  const name = clientName(client);
  const isInStep = step?.clients.includes(client);
  const arrow = (operation: string): ReactNode => (
    <span
      className="loop-arrow"
      data-tone={operation}
      data-on={isInStep && step && ARROW_OF[step.kind] === operation}
    />
  );
  return (
    <div className="loop-row loop-socket" data-client={name} data-state={state} data-in-step={isInStep}>
      <span className="loop-client">
        <button
          type="button"
          title={t('buffers.sendFrom', { name })}
          aria-label={t('buffers.sendFrom', { name })}
          disabled={roomForRequests(picture) === 0}
          onClick={() => onAct(press('get', client))}
        >
          {name}
        </button>
        <small>{state === 'open' ? `fd ${fd}` : t(`buffers.${state}`)}</small>
      </span>
      <Buffer name="received" queue={received} t={t} />
      {arrow('read')}
      <Buffer name="query" queue={query} t={t} />
      {arrow('execute')}
      <Buffer name="reply" queue={replies} t={t} note={replyBytes >= 10_000 && size(replyBytes)} />
      {arrow('write')}
      <span
        className="loop-buffer"
        data-buffer="send"
        style={{ '--full': `${(100 * sendBytes) / sendBuffer}%` } as CSSProperties}
      >
        {sendBytes > 0 && <small>{size(sendBytes)}</small>}
        {hasWriteHandler && <small className="loop-handler">{t('buffers.handler')}</small>}
      </span>
    </div>
  );
}

interface BufferProps extends Pick<LoopProps, 't'> {
  name: string;
  queue: LoopQueue;
  note?: ReactNode;
}

function Buffer({ name, queue: { first, count: held }, note, t }: BufferProps): ReactNode {
  return (
    <span className="loop-buffer" data-buffer={name}>
      {first.map(({ id, kind }) => (
        <span key={id} className="loop-chip" data-kind={kind}>
          <span>{t(`kinds.${kind}`)} </span>#{id}
        </span>
      ))}
      {held > first.length && <small>+{held - first.length}</small>}
      {note && <small>{note}</small>}
    </span>
  );
}
