title: Eight types, eight jobs
question: Which type would you reach for, and what does it really store?
steps:
  string:
    text: |
      A **string** is any bytes: a cached page, a token, a counter. `INCR` has just made this one {{views}}, atomically.

      It holds 512 MB at most: `SETRANGE` one byte past that is refused. Stay far below, as a big value holds up every other client.
  hash:
    text: |
      A **hash** maps fields to values: an object, or a shopping cart.

      `HINCRBY` added two pens in place. With JSON in a string, you would read the whole cart, change it and write it back, racing with anyone who does the same.
  list:
    text: |
      A **list** keeps its order, and is quick at both ends: a job queue, or the latest posts.

      `LPUSH` puts jobs in on the left, and `RPOP` took the oldest, `{{reply}}`, from the right. On an empty list, `BRPOP` waits for a job.
  set:
    text: |
      A **set** holds each member once, in no order: likes, tags, followers.

      Ada liked the post again, and `SADD` added nothing. `SINTER` gives what two sets share, such as mutual friends.
  sorted-set:
    text: |
      A **sorted set** (zset) gives each member a score, and keeps them in that order: a leaderboard, or a delay queue with times as scores.

      Grace won 200 points and moved to the top. The order is kept on each write, so a read has no sorting to do.
  bitmap:
    text: |
      A **bitmap** is a string used bit by bit. Here bit *n* says whether user 7 signed in on day *n*, counting from 0.

      A month fits in {{bitmapBytes}} bytes, and `BITCOUNT` counts the days.
    ask: Next, a HyperLogLog, which estimates how many different things it has seen, is given 10,000 visitors. How big will it be?
    options:
      grows:
        label: About 90 KB, the size of their names
        why: It keeps no names, only a trace of their hashes.
      fixed:
        label: 12 KB, as for a billion visitors
        why: It has 16,384 registers of 6 bits, however many come.
      counter:
        label: 8 bytes, a counter
        why: A counter could not tell a new visitor from one who has come back.
  hyperloglog:
    text: |
      A **HyperLogLog** takes {{sketchBytes}} bytes at most. A visitor's hash picks one of many registers, which remembers the longest run of zeros seen. Long runs are rare, so they mean many visitors.

      `PFCOUNT` estimates `{{estimate}}`; the standard error is 0.81%. It cannot say who came.
    ask: Last, `GEOADD` stores four shops with their coordinates. What will `TYPE shops` say?
    options:
      geo:
        label: geo
        why: There is no such type. The geo commands work on a sorted set.
      hash:
        label: hash
        why: A GeoHash is not a Redis hash. It is one number, used as a score.
      zset:
        label: zset
        why: Each position becomes one number, used as a score.
  geo:
    text: |
      **Geo** is a sorted set whose score is a 52-bit **GeoHash**. Halve the map, east or west, then north or south, 26 times over, and note each choice as a bit.

      A cell is then one range of scores. `GEOSEARCH` reads the cell and its eight neighbours, and checks each distance.
  your-turn:
    text: |
      A key has one type, and another type's command gets `WRONGTYPE`. Now it is your turn: **[open a console on this data](#/sandbox?from=lessons/30-data-types&at=9000&tool=console)**, and try these.

      - `TYPE visitors` and `GET signin:7`
      - `ZRANGE shops 0 -1 WITHSCORES`
      - `GEODIST shops Tiananmen Haidian km`
      - `OBJECT ENCODING cart:7`
twists:
  console: Free console
answer: |
  String for caches and counters (512 MB at most), hash for objects, list for queues, set for membership, sorted set for rankings. Bitmaps and HyperLogLogs are strings: one bit per id, and a 12 KB estimate of a distinct count. Geo is a sorted set with a GeoHash as its score.
notes: |
  - Name each job before its step, and let the room choose the type.
  - Ask how to count daily users three ways: a set (exact, large), a bitmap (exact, needs dense integer ids), a HyperLogLog (approximate, 12 KB).
  - The pictures show what a value means, not its encoding in memory. Streams are left out.
  - Remember: these eight are five types. Bitmap and HyperLogLog are strings, and geo is a sorted set.
