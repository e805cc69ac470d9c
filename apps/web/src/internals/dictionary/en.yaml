title: Dictionary
lead: The hash table behind every keyspace, and every large hash, set and sorted set. It resizes a bucket at a time, so no command waits for it.
buttons:
  add: Add one
  find: Find the deepest
  cron: Run the cron
  scan: Scan on
  finish: Scan to the end
  top-up: Fill the table
  many: Add 1,000
  thin: Thin out
presses:
  add: Add {{value}} more
  fill: Start with {{value}} keys
  keep: Delete all but {{value}}
  scan: Scan on, with `COUNT 1`
  draw: Show the other dict
switch:
  label: Which dict to draw
  keyspace: Keyspace
  none: A key's own (try SADD)
  hash: Hash {{name}}
  set: Set {{name}}
  zset: Sorted set {{name}}
follow: Follow the steps
table:
  counts_one: "{{size}} buckets, {{count}} key"
  counts_other: "{{size}} buckets, {{count}} keys"
  unborn: No table yet. The first key brings one.
  idle: The second table exists only during a rehash.
  window: Buckets {{first}}–{{last}}
  bar_one: a bar is one bucket
  bar_other: a bar is {{count}} buckets
  zoom: Buckets of {{name}} to show
covered: { all: scanned, part: partly scanned, none: bucket }
hash:
  title: Hash & mask
  idle: A key's bucket is the low bits of its hash. Look one up to see them.
  differs: The hash here is FNV-1a, mixed. Redis uses SipHash with a random seed, so its buckets differ.
scan:
  title: SCAN
  idle: None under way. A scan reads buckets in reverse binary order, which lets the table change size between its calls.
  cursor: cursor {{cursor}} = {{bits}}, reversed {{reversed}}
  done: "cursor 0: finished"
  share: "{{read}} of {{size}} buckets read"
  given: "{{count}} given"
  repeated: "{{count}} given again"
  awaited: "{{count}} to come"
  missed: "{{count}} missed"
  before: "{{count}} before its first cursor"
rest:
  none: An empty dict has no table at all.
  steady_one: "{{count}} key in {{size}} buckets."
  steady_other: "{{count}} keys in {{size}} buckets. The longest chain has {{longest}}."
  full: "{{keyCount}} keys in {{size}} buckets: the table is full, and the next new key will make it grow."
  sparse_one: "{{count}} key in {{size}} buckets: under a tenth full. The next cron will shrink the table."
  sparse_other: "{{count}} keys in {{size}} buckets: under a tenth full. The next cron will shrink the table."
  rehashing: "A rehash is under way: {{rehashIndex}} of {{size}} buckets are done. Each lookup moves one more chain, and the cron moves many."
  rehashing-own: "A rehash is under way: {{rehashIndex}} of {{size}} buckets are done. Only lookups move this one on: the cron tends the keyspace alone."
  compact: "`{{name}}` is small enough for the {{encoding}} encoding, so it has no dict of its own. This is the keyspace, which holds it."
step:
  probe:
    chain: The hash of `{{key}}`, masked, picks bucket {{bucket}} of `ht[{{table}}]`.
    empty: The hash of `{{key}}`, masked, picks bucket {{bucket}} of `ht[{{table}}]`, which is empty.
    moved: The hash of `{{key}}` picks bucket {{bucket}} of `ht[0]`. The rehash has passed it, so look in `ht[1]`.
  compare:
    match: "`{{met}}` is the key: found in bucket {{bucket}} of `ht[{{table}}]`."
    next: "`{{met}}` is not `{{key}}`. Follow its pointer along the chain."
    end: "`{{met}}` is not `{{key}}`, and the chain ends. The key is not in `ht[{{table}}]`."
  insert:
    only: "`{{key}}` goes at the head of bucket {{bucket}}'s chain."
    new: "`{{key}}` goes into bucket {{bucket}} of `ht[1]`. New keys never enter the old table, so it can only empty."
  remove: "`{{key}}` is unlinked from bucket {{bucket}} of `ht[{{table}}]`."
  resize:
    first: With no key to move, the dict simply takes a table of {{to}} buckets.
    grow: "{{keyCount}} keys fill {{from}} buckets, so `ht[1]` is made with {{to}} and `rehashidx` becomes 0. No key has moved yet."
    shrink: Under a tenth of {{from}} buckets are needed, so `ht[1]` is made with {{to}}, the fewest that will do.
  mover:
    lookup: Before a lookup
    again: Before another lookup by the same command
    scan: Before a scanned key is looked up for its expiry or type
    cron: On the cron
  skip_one: "one empty bucket is passed, and "
  skip_other: "{{count}} empty buckets are passed, and "
  and: " and "
  move_one: "{{mover}}, {{skip}}the key of bucket {{bucket}} moves to {{targets}} in `ht[1]`."
  move_other: "{{mover}}, {{skip}}the {{count}} keys of bucket {{bucket}} move to {{targets}} in `ht[1]`."
  rest: The rehash passes {{skipped}} empty buckets and stops there, so that a sparse table cannot hold a command up.
  swap: The old table is empty, and is freed. The one of {{size}} buckets becomes `ht[0]`, and `rehashidx` is -1 again.
  visit:
    empty: The scan reads bucket {{bucket}} of `ht[{{table}}]`, which is empty.
    keys_one: The scan reads bucket {{bucket}} of `ht[{{table}}]`, and takes its key.
    keys_other: The scan reads bucket {{bucket}} of `ht[{{table}}]`, and takes all {{count}} keys, whatever `COUNT` says.
    again: "The scan reads bucket {{bucket}} of `ht[{{table}}]`, and gives {{repeats}} of its keys again: a shrink merged it with a bucket already read."
  advance: Reverse the cursor's bits, add one, and reverse them back. The cursor is now {{cursor}}.
  done: The cursor comes round to 0. The scan is over.
tour:
  lookup:
    text: Sixteen keys in 16 buckets. `GET k7` hashes the key and keeps the low four bits, which name a bucket. Keys that share a bucket form a chain, and are compared one by one.
  grow:
    text: There are now as many keys as buckets.
    question: What has happened by the time `SET k17 v` replies?
    options:
      chain: One chain is longer, and that is all
      at-once: Every key has moved to a table twice the size
      gradual: There is a second table, and the old keys have yet to move
    answer: Moving millions of keys at once would stall every client. So Redis only makes `ht[1]`, puts the new key there, and sets `rehashidx` to 0.
  move:
    text: Now every lookup, even a read, first moves the chain at `rehashidx`. The mask has one more bit, so a key of bucket n goes to n or n + 16. A lookup tries `ht[0]`, then `ht[1]`.
  cron:
    text: An idle server would keep both tables for ever, so the cron rehashes too, for a millisecond ten times a second. That is ample for a table this small.
  scan:
    text: Three calls of `SCAN`. The cursor counts from its top bit down (0, 16, 8, 24…), so buckets that would merge in a smaller table are read one after another. The server remembers nothing between calls.
  shrink:
    text: In mid-scan, all but three keys are deleted. The table is under a tenth full, so the cron shrinks it to 4 buckets. The cursor now points into the middle of one.
  finish:
    text: The client goes on with the cursor that it got from the table of 32.
    question: By the end, how will the three remaining keys have been given?
    options:
      once: Each exactly once
      twice: All of them, but not all just once
      missed: At least one is missed
    answer: The half-read bucket is read whole, so a key comes again. Everything before it in the order was covered at any size, so nothing is missed. Callers of `SCAN` must allow for repeats.
