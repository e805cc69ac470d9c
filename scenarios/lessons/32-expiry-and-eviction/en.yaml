title: When keys go
question: When does an expired key leave memory, and what happens when memory is full?
steps:
  ticking:
    text: |
      Every key has a time to live. All but the last are sessions, with an hour. The last, `code`, has just been set with 40 ms.
    ask: Nobody touches `code`. What is its state 30 ms after its time runs out?
    options:
      deleted:
        label: Deleted, the moment it expired
        why: Redis sets no timer for a key. It only writes down the deadline.
      served:
        label: In memory, and GET would still return it
        why: It is in memory, but every command checks the deadline before it uses a key.
      lingers:
        label: In memory, but no client can read it
        why: Redis sets no timer for a key. It only writes down the deadline.
  overdue:
    text: |
      `code` is past its time and still takes up memory. `DBSIZE` counts it: `{{keys}}`.
  lazy:
    text: |
      Now someone asks for it. Redis checks the deadline, deletes the key and answers nil. This is **lazy expiry**, and it is why an expired value is never served.

      On its own, it would keep for ever any key that nobody asks for.
  sweep:
    text: |
      Twelve sessions were cut to 200 ms, and nobody will read them. **Active expiry** has just found {{swept}}.

      It is a sweep: ten times a second, Redis looks at about 20 keys that have a TTL, and deletes the expired ones. If those were over 10%, it looks at 20 more.
  swept:
    text: |
      All {{swept}} are gone. The last went {{took}} after it was given 200 ms to live.

      Among millions of keys, the wait can be minutes. The `expired` notification comes only at deletion, so it makes a poor timer.
  filling:
    text: |
      A fresh start, with `maxmemory` at 3 KB and the policy `volatile-lru`. LRU is least recently used, and a volatile key is one with a TTL.

      Three hot keys with no TTL were read 100 times, then left alone. Now a batch job is caching 30 reports, each for an hour.
    ask: They will not all fit, and nothing has expired. What happens?
    options:
      refused:
        label: Further writes are refused
        why: That is `noeviction`, or a `volatile` policy with no TTL key left to take.
      reports:
        label: Older reports are deleted early
        why: A `volatile` policy chooses only among keys that have a TTL.
      idle:
        label: The hot keys go, being idle longest
        why: They are the idlest, but a `volatile` policy chooses only among keys that have a TTL.
  evicted:
    text: |
      Before each command, Redis deletes keys until it is under the limit: **eviction**. {{evicted}} reports went, with most of their hour left. A lock with a TTL could go the same way.

      Redis samples 5 keys at a time and drops the idlest seen, so the order is only roughly LRU.
  lru-filling:
    text: |
      The same load under `allkeys-lru`: any key may go, least **recently** used first. The sample is raised to cover every key, so that luck plays no part.
    ask: The hot keys have been read 100 times, and the reports never. Do the hot keys survive?
    options:
      stay:
        label: "Yes: they are the most used"
        why: LRU keeps no count, only the time of the last use. Every report is newer.
      go:
        label: "No: they are the idlest"
        why: LRU knows only the time of the last use, and every report is newer.
  lru-done:
    text: |
      Asked how many hot keys exist, Redis says `{{hot}}`. One pass over data that nobody wants has pushed out the keys that everybody wants.

      This is LRU's weak spot: scans and batch jobs.
  lfu-filling:
    text: |
      The same load under `allkeys-lfu`: any key may go, least **frequently** used first.
    ask: The hot keys have been idle longer than any report. Do they survive?
    options:
      stay:
        label: "Yes: they are the most used"
        why: Their counters are well above a new key's.
      go:
        label: "No: they are the idlest"
        why: A few idle seconds do not matter to LFU. A counter drops by one for each idle minute.
  lfu-done:
    text: |
      Asked how many hot keys exist, Redis says `{{hot}}`. The {{evicted}} evicted keys were all reports.

      Each key has an 8-bit counter. It starts at 5, rises ever more slowly with use, and decays while idle, so yesterday's hot key does not stay for ever.
  strict-filling:
    text: |
      The same load under `noeviction`, which is Redis's default.
    ask: What happens once memory is full?
    options:
      everything:
        label: Every command fails
        why: Only commands that may need more memory are refused. Reads and `DEL` work.
      swaps:
        label: Cold keys move to disk
        why: Redis keeps all its data in memory. Its files are only for restarts and replicas.
      writes:
        label: Writes fail, and reads work
        why: Commands that may need more memory are refused.
  strict-done:
    text: |
      Nothing was evicted, and reads still work, but each new `SET` gets `{{refusal}}`

      That is what you want for locks and queues, where a silent loss is worse than an error.
twists:
  lru: allkeys-lru
  lfu: allkeys-lfu
  noeviction: noeviction
answer: |
  An expired key is deleted when it is next touched (lazy) or when a sampling sweep, ten times a second, finds it (active). Until then it takes memory, but is never served. Eviction is separate: at `maxmemory`, the policy picks among all keys or those with a TTL, by approximate LRU, LFU, nearest expiry or chance. The default, `noeviction`, refuses writes.
belief: A key is deleted the moment it expires.
notes: |
  - Ask why Redis does not keep a timer for each key: it would cost memory and CPU on every write.
  - Have the room count the eight policies: LRU, LFU and random, each for `allkeys` and `volatile`; `volatile-ttl`; `noeviction`.
  - An empty node counts as 1 KB here, against about 1 MB in real Redis, so that a few keys fill it. Redis's extra fast sweep is left out.
  - Remember: expiry is about time and eviction about space, and both work from samples.
