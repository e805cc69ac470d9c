import type { Family } from '../family.ts';

// BY's misses, and the items that it finds equal under ALPHA, come in an order that only a list or an intset fixes.
export default {
  shapes: `
    RPUSH list item*5 | RPUSH numbers number*5 | SADD integers digit*4 | SADD names item*4 | ZADD ranked number item
    SET weight number | SET weight item | HSET record f number g item | DEL weight record | DEL ordered | DEL names
    sort ordered option? option? option? | sort sequence DESC? by get? get? limit? keep?
    sort sequence ALPHA DESC? by get? keep? | sort ordered ALPHA? limit keep?
    sort names ALPHA DESC? limit? get? | SORT names BY nosort DESC? limit? STORE sorted | sort ordered BY nosort DESC? limit?
    DEL few ; SADD few 1 2 a ; MSET v:1 number v:2 number v:a number ; sort few BY v:* DESC?
    LRANGE sorted 0 -1 | sort weight | sort missing keep?
    EVAL script 0`,
  words: {
    sort: ['SORT', 'SORT', 'SORT_RO'],
    ordered: ['list', 'numbers', 'numbers', 'integers', 'ranked'],
    sequence: ['list', 'numbers', 'integers'],
    digit: ['1', '2', '3', '10', '-4'],
    number: ['1', '2', '3', '10', '-4', '2.5', '1e1', 'inf', '0x10'],
    item: ['1', '2', '3', '10', 'a', 'b', 'c', '', ' 1'],
    weight: ['w:1', 'w:2', 'w:3', 'w:10', 'w:a', 'w:b', 'w:'],
    record: ['h:1', 'h:2', 'h:3', 'h:10', 'h:a', 'h:2->'],
    lookup: ['w:*', 'w:*', 'h:*->f', 'h:*->g', 'h:*->', 'h:*', 'w:*->f', '#', 'w:1'],
    script: ["return redis.call('SORT', 'names', 'BY', 'nosort')"],
  },
  phrases: {
    by: ['BY lookup'],
    get: ['GET lookup'],
    limit: ['LIMIT index index'],
    keep: ['STORE sorted'],
    option: ['ASC', 'desc', 'ALPHA', 'get', 'limit', 'keep', 'LIMIT 1', 'junk'],
  },
  // Either keeps `integers` an intset, whatever another family would set in a mixed run.
  configs: [{ 'set-max-intset-entries': '512' }, { 'set-max-intset-entries': '5' }],
} satisfies Family;
