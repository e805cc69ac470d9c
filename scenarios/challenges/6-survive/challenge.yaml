version: 1
number: 6
lessons: [10, 17, 21, 28]
allow:
  config: [down-after-milliseconds, min-replicas-to-write, min-replicas-max-lag, appendonly, repl-timeout]
  client: [lockWatchdogTimeout, checkLockSyncedSlaves, retryAttempts]
budget: 4
par: 3
goals: [no-loss, one-holder]
keep: [recovers, serves, jobs-run]
solution:
  config: { appendonly: true, down-after-milliseconds: 10000 }
  client: { lockWatchdogTimeout: 15000 }
