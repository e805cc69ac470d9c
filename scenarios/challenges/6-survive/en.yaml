title: Survive the night
story: |
  App 1 counts orders on **M**, under three Sentinels, and both apps share a lock. Four things will go wrong:

  1. At 5.5 s **M** crashes, and is back in half a second.
  2. At 15.5 s **M** and App 1 are cut off for 6 s.
  3. At 39.5 s App 2 pauses for 8 s, inside the lock.
  4. At 55.5 s **M** dies for good.
goals:
  no-loss: Lose no acknowledged write.
  one-holder: Never have two holders in the lock.
  recovers: Orders must be written again within 18 s of M's death.
  serves: The count of orders must reach 50.
  jobs-run: Each app must get its turn in the lock.
hints:
  - Three different things break, and each has its own setting. Press the red pins on the timeline to see why.
  - "**M** is back before the Sentinels notice. What does it have in memory then, and what do its replicas do about it?"
  - The partition loses writes only because **M** is replaced. Refusing writes takes a while to begin, so some still slip through. But never failing over is no answer to its death.
  - A paused app's watchdog is paused too. The lease must outlast the pause, even just before a renewal.
solution: Switch `appendonly` on. Set `down-after-milliseconds` to 10000 and `lockWatchdogTimeout` to 15000.
explanation: |
  With an append-only file, **M** comes back with its data, and does not wipe its replicas. Patient Sentinels sit out the partition, so there is never a second master. A longer lease outlasts the pause.

  Each has a price: disk writes, a longer outage when **M** really dies, and a longer wait for a dead holder's lock. **A timeout is a bet on how long faults last.** You knew this night's in advance; a longer partition or pause beats these settings too.
