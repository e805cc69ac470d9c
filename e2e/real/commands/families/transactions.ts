import type { Family } from '../family.ts';

export default {
  shapes: `
    write | write | read | WATCH key*3 | UNWATCH | EXEC | DISCARD | SELECT db | FLUSHDB
    MULTI ; queued ; EXEC | MULTI ; queued ; queued ; queued ; EXEC | MULTI ; EXEC | MULTI ; queued ; DISCARD
    WATCH key ; write ; MULTI ; queued ; EXEC | WATCH key ; read ; MULTI ; write ; write ; EXEC
    WATCH key ; SWAPDB 0 1 ; MULTI ; read ; EXEC | MULTI ; write ; EXEC extra ; EXEC`,
  words: { db: ['0', '0', '1', '16'] },
  phrases: {
    write: ['SET key value', 'INCR key', 'DEL key', 'RPUSH key value', 'LPOP key', 'RENAME key key', 'PERSIST key'],
    read: ['GET key', 'LRANGE key 0 -1', 'EXISTS key key', 'PING', 'ECHO value'],
    queued: [
      ...['write', 'write', 'write', 'write', 'read', 'read', 'SELECT db', 'BLPOP key 0', 'PUBLISH news value'],
      ...['MULTI', 'WATCH key', 'UNWATCH', 'nothing', 'GET', 'SAVE', 'FLUSHDB', 'CLIENT GETNAME', 'SSUBSCRIBE news'],
    ],
  },
} satisfies Family;
