title: The last item in stock
question: Two servers, one item left. What must a lock do, and is SETNX enough?
steps:
  both-read:
    text: |
      One phone is left in the database. Two copies of the shop each run the same code: read the stock, prepare the order, and if what it read was above zero, sell one.

      App 1 is preparing its order. App 2 has just read {{seen}}.
    ask: How many phones are sold?
    options:
      one:
        label: "One: App 1 was first"
        why: Being first reserves nothing. App 2 decides by what it read before App 1 wrote.
      both:
        label: Two
        why: Each decides by its own read, and both reads came before either write.
      error:
        label: One, and App 2 gets an error
        why: Each statement is valid by itself. The database does not know that the write depends on the read.
  oversold:
    text: |
      The stock is {{phones}}. A local lock, such as Java's `synchronized`, would not help, as these are two processes. They need a lock that both can see, and it must:

      - let in one at a time
      - come free if its holder dies
      - be released only by its holder
  locked-out:
    text: |
      Now the last laptop, with a lock. `SETNX` writes a key only if it is absent, so App 1 got 1 and App 2 got 0.

      App 1 then sent `EXPIRE`, so that the key goes after {{lease}} even if App 1 dies. App 2 keeps trying.
  sold-once:
    text: |
      App 2's read now comes after App 1's write. It finds {{seen}} and sells nothing.

      That is the first duty done. Next, the second: App 1 is about to take `lock:tablets` in the same way.
  crashed:
    text: |
      **M** has run App 1's `SETNX`, and at this very moment App 1 is killed: a deploy, or the OOM killer. Its code says to expire the lock after {{lease}}.
    ask: When can App 2 have the lock?
    options:
      disconnect:
        label: As soon as App 1's connection closes
        why: A key does not belong to a connection.
      lease:
        label: When the lock expires
        why: The TTL was to come in a second command, which App 1 never sent.
      never:
        label: Never
        why: The TTL was to come in a second command, which App 1 never sent.
  stuck:
    text: |
      {{sinceCrash}} and {{tries}} tries later, App 2 gives up. The key has no TTL and its owner is dead, so nobody sells a tablet until someone deletes it by hand.

      Each command is atomic. Two in a row are not.
  crashed-again:
    text: |
      This time the lock is one command: `SET key owner NX PX ttl`. `NX` means only if absent, and `PX` gives the TTL in milliseconds. App 1 is killed at the same moment, before it even reads the reply.
    ask: When can App 2 have the lock?
    options:
      lease:
        label: When the lock expires
        why: The key and its TTL were written together.
      disconnect:
        label: At once, since App 1 never got the reply
        why: Redis ran the command. It does not undo one whose reply goes unread.
      never:
        label: Never
        why: There is no longer a moment at which the key exists without a TTL.
  freed:
    text: |
      The key expired, and App 2 got the lock {{blocked}} after the crash.

      But a TTL cannot tell a dead holder from a slow one. That breaks the third duty, in the next lesson.
twists:
  one-command: SET NX PX
answer: |
  Read, check and write is a race between processes, so they need a shared lock: one holder at a time, freed if the holder dies, released only by its holder. `SETNX` then `EXPIRE` is two commands, and a crash between them leaves a lock that never expires. Use `SET key owner NX PX ttl`.
notes: |
  - Ask the room first: where exactly is the gap in read, check, write?
  - One counter needs no lock: `UPDATE … WHERE stock > 0` or a Lua script closes the gap. A lock is for work that no one statement covers.
  - Simplified: the database answers at once, and waiters poll every 500 ms.
  - To remember: `SET` has taken `NX` and `PX` since Redis 2.6.12.
