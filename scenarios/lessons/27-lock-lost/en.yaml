title: A lock lost in a failover
question: Can a lock that was taken correctly end up with two holders?
steps:
  lagging:
    text: |
      A master, a replica and three Sentinels. The link from **M** to **R1** has just stalled, and nobody has noticed yet.

      App 1 locks with one write and nothing after it, as a plain `SET NX` would. Redisson's extra check is off until the twists.
    ask: App 1 asks M for the lock. When is it told yes?
    options:
      at-once:
        label: At once
        why: Replication is asynchronous. The master answers without waiting for any replica.
      after-replica:
        label: When R1 has a copy
        why: Replication is asynchronous. A lock is a key like any other, and M waits for no replica.
  granted:
    text: |
      App 1 had the lock in {{took}}, and is at work. The only copy of its key is on **M**.

      Every lock passes through this state. On a healthy link it lasts a moment; the stall holds it open.
  promoted:
    text: |
      **M** crashed. {{failover}} later the Sentinels promoted **R1**, and clients are switching to it. App 1 is still at work, with most of its {{ttl}} TTL to run.
    ask: App 2 asks R1 for the same lock. What happens?
    options:
      waits:
        label: It waits for App 1 to finish
        why: R1 has never heard of App 1's lock. It knows only what was replicated.
      refused:
        label: R1 grants no locks until the old ones expire
        why: A new master serves at once. It cannot know what it missed.
      granted:
        label: It gets the lock
        why: R1 has no such key, so to R1 the lock is free.
  two-holders:
    text: |
      Two apps are inside one lock. Each was told yes by the master at the time, and neither did anything wrong.
    ask: When can App 1 find out?
    options:
      now:
        label: Now, as Redis notifies it
        why: No running node knows that App 1 held anything. It finds out only by asking.
      renewal:
        label: At the watchdog's next renewal
        why: The renewal script looks for App 1's own field in the lock, and does not find it.
      unlock:
        label: Only when it unlocks
        why: So it is with a fixed lease. With the watchdog, the next renewal finds the lock gone first.
  told:
    text: |
      After {{unaware}} of working side by side, the renewal finds the lock gone. redisson-ts warns App 1 through `hold.signal`, but this app ignores it, and works on.

      Java Redisson just stops renewing: the code learns when `unlock()` throws. Either way, the harm may be done.
  remedy:
    text: |
      A cluster has the same gap, since it replicates in the same way.

      The usual remedy is `WAIT`: do not say yes until a replica has the key. Redisson does that by default. The two twists test it.
  waiting:
    text: |
      The same faults, with Redisson's default check, `checkLockSyncedSlaves`, on. The lock's script has run on **M**, and a `WAIT` follows it on the same connection, for up to a second.
    ask: R1 will not answer. What happens when WAIT times out?
    options:
      undone:
        label: Redis rolls the write back
        why: WAIT only counts replicas. The key is still on M, and it is the client that declines to use it.
      withheld:
        label: The key stays, but App 1 is not let in
        why: WAIT only counts replicas. The client treats zero as a failure, and tries again.
      granted:
        label: App 1 goes in anyway
        why: That is what the check prevents. With no replica counted, the client tries again.
  none-counted:
    text: |
      After {{waited}}, WAIT answers `{{counted}}`. The key is on **M**, but App 1 has not started work. If **M** dies now, it loses a lock that nobody relies on.
  one-holder:
    text: |
      **M** died, both apps turned to **R1**, and only one is inside. The price was no lock for anyone until the failover.

      And this grant has one copy again: with no replica connected, the check passes. In redisson-ts, `minSyncedSlaves` forbids that.
  one-counted:
    text: |
      WAIT is on, and there are two replicas. **R2** acknowledged and **R1** lags, so WAIT answered `{{counted}}`. One is enough for Redisson, and App 1 is at work.
    ask: M is about to crash. Is the lock safe?
    options:
      safe:
        label: Yes, WAIT put it on a replica
        why: WAIT says how many replicas have a write. It has no say in which one is promoted.
      can-be-lost:
        label: No, it can still be lost
        why: WAIT has no say in which replica is promoted.
  wrong-replica:
    text: |
      Sentinel ranks replicas by `replica-priority` before offset, and **R1** has the better priority. It is master, and has let App 2 in.

      With equal priorities, the same happens if **R2** is out of reach at the failover.
  last-copy:
    text: |
      **R2** has resynced from **R1**, which erased the last copy of App 1's lock.

      Waiting for all replicas narrows the gap further, but then one slow replica stops every lock. Where two holders would do damage, the store must refuse the stale one itself: lesson 28.
twists:
  wait-on: Turn WAIT on
  lagging-replica: WAIT, and a lagging second replica
belief: Send WAIT after taking the lock, and a failover can no longer lose it.
answer: |
  Yes. Replication is asynchronous, so a master can grant a lock and die before the promoted replica has it; the new master grants it again. `WAIT`, which Redisson sends by default, makes that rarer, but a replica that did not acknowledge can still be promoted. Where it matters, the protected store must reject a stale holder itself.
notes: |
  - Ask the room: what would two holders cost in your system, a duplicate email or a duplicate payment?
  - WAIT returns a count. It neither rolls back nor takes part in the choice of a new master. A token counted in the same Redis can be lost in the same failover.
  - Simplified: a cut link stands for lag, and one Sentinel is set to notice first, so that the failover is quick on every seed.
  - To remember: WAIT narrows the window, and does not close it.
