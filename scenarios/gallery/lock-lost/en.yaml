title: A lock lost in a failover
question: Can two clients hold one Redis lock?
steps:
  granted:
    text: |
      **B** grants App 1 the lock. Its link to **B1** is cut, so the replica knows nothing of it, and App 1 has the WAIT check turned off.
  promoted:
    text: |
      **B** crashed, and **B1** has taken its place, with no lock in it. App 1 is still at work.
  two-holders:
    text: |
      App 2 asks **B1**, which sees a free lock. Now there are two holders, and each was told yes by the master of its day.
  told:
    text: |
      {{unaware}} later, App 1's next renewal finds the lock gone, and `hold.signal` fires. Until then it had no way to know.
  withheld:
    text: |
      The same faults, with the WAIT check on, as it is by default. **B** wrote the lock, but no replica has acknowledged it, so App 1 has not been told yes.
  one-holder:
    text: |
      There was never more than one holder.

      WAIT narrows the window, and does not close it: with two replicas, the one that missed the write can still be promoted.
twists:
  wait-on: With the WAIT check
answer: |
  Replication is asynchronous, so a lock that had not reached the replica is gone after a failover. WAIT makes that rarer. Only a fencing token, checked by what the lock protects, makes it safe.
