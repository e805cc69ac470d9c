title: The read-write lock
question: Readers do not disturb each other. How does one key let many of them in, and still give a writer the room alone?
steps:
  sharing:
    text: |
      Apps 1 and 2 both hold the read side of `lock:prices`, from `getReadWriteLock`.

      It is still one hash. The field `mode` says `read`, and each reader has a field with its count. Each read hold also has a small key with its own TTL, so that a dead reader can expire alone.
  at-the-door:
    text: |
      App 3 asks for the write side. The hash exists, so it is refused, and sleeps on the lock's channel.

      App 1 is about to finish reading. App 2 is not.
    ask: What does App 1's unlock do for the writer?
    options:
      enters:
        label: Lets it in
        why: A writer needs the room empty, and App 2 is still reading.
      retries:
        label: Wakes it, only to be refused again
        why: The script sees that a live reader is left, and publishes nothing.
      sleeps:
        label: Nothing at all
        why: The script sees that a live reader is left, and publishes nothing.
  one-left:
    text: |
      App 1's field is gone, and the hash now lives as long as its longest remaining reader. The writer sleeps on.

      Only the last reader out deletes the key and publishes.
  writing:
    text: |
      The writer was inside {{handover}} after the last reader left. The mode is `write`, and its field ends in `:write`.

      It may take the read side too, and so step down to a reader. A twist tries the reverse.
  readers-wait:
    text: |
      Three threads of App 1 want to read, and the writer keeps them out. They share one subscription.
    ask: The writer unlocks, and one message reaches App 1. How many threads get in?
    options:
      all:
        label: All three, together
        why: They can all succeed, so the client wakes them all.
      one:
        label: One, then the next at its unlock
        why: That is how RLock wakes its waiters. Readers can all succeed, so the client wakes them all.
  all-in:
    text: |
      All three were reading within {{together}}. A write unlock publishes `1`, which tells Java's client to wake every waiter. An ordinary unlock publishes `0`, which wakes one.

      This writer was lucky: the readers stopped coming.
  writer-first:
    text: |
      Now readers keep coming, each for a few seconds. App 3 is waiting to write, and will wait for 12 s.
    ask: A new reader arrives after the writer. What happens to it?
    options:
      queues:
        label: It waits behind the writer
        why: The JDK's `ReentrantReadWriteLock` would hold it back. In Redis nothing records that a writer is waiting.
      walks-in:
        label: It goes straight in
        why: In Redis nothing records that a writer is waiting.
  overtaken:
    text: |
      The script saw `mode = read` and let the reader in. Look at the hash: there is no trace of App 3.

      Each reader leaves soon enough, but another always arrives first.
  starved:
    text: |
      The writer has **starved**: it gave up after {{waited}}, overtaken by {{overtakers}} readers. The room was never empty. Java Redisson does the same.

      Keep reads short and give writers a `waitTime`. If writes must get their turn, use a fair lock.
  only-reader:
    text: |
      App 1 is the only reader. It finds the prices out of date, and the same thread asks for the write side without letting go of the read side.
    ask: Nobody else is in the room. What happens?
    options:
      upgraded:
        label: It becomes the writer
        why: The write script wants no hash at all, or its own `:write` field. It does not look at who is reading.
      error:
        label: It gets an error
        why: The refusal is the ordinary one, so the client waits as it would for anyone.
      stuck:
        label: It waits for ever
        why: The write script does not look at who is reading.
  waits-for-itself:
    text: |
      App 1 is both inside and at the door, and its watchdog keeps the read side alive. Java does the same.

      Unlock the read side, take the write side, and then read the data again: another writer may have come in between.
twists:
  writer-starves: Readers keep coming
  upgrade: A reader asks to write
answer: |
  It is one hash, with a `mode` field and a count for each holder. Readers share; a writer excludes everyone else. A writer can downgrade, but a reader cannot upgrade. Waiting writers are not recorded, so overlapping readers can starve them.
notes: |
  - Have the room fill in the table first: read with read, read with write, write with write.
  - Ask why each read hold needs its own TTL key. With one TTL for the hash, the live readers' renewals would keep a dead one in for ever.
  - The hash, its keys and its two messages are Java's. redisson-ts wakes all waiting readers at either message.
  - To remember: downgrade yes, upgrade no, and no preference for writers.
