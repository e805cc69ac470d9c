# Two tasks fail in one turn of async code. Watching them must not change which is reported first.

version: 1
title: Two failures at one moment
seed: 3555
topology:
  kind: standalone
config:
  save: ""
duration: 90s
apps:
  app1: { client: { lockWatchdogTimeout: 2000, timeout: 1000, connectTimeout: 1000, retryDelay: 200, retryAttempts: 2, slavesSyncTimeout: 300, scanInterval: 4000, onRenewalError: stop } }
  app2: { client: { lockWatchdogTimeout: 2000, timeout: 1000, connectTimeout: 1000, retryDelay: 200, retryAttempts: 2, slavesSyncTimeout: 300, scanInterval: 4000, onRenewalError: stop } }
steps:
  - { app: app1, at: 596ms, every: 5s, until: 6000ms, lock: job, hold: 20ms, kind: semaphore, permits: 2, lease: 4s }
  - { app: app2, at: 387ms, every: 2s, until: 6000ms, lock: job, hold: 1200ms, kind: semaphore, permits: 2, lease: 4s }
  - { id: late, at: 60s, app: app1, lock: job, hold: 20ms, kind: semaphore, permits: 2, lease: 1min, wait: 15s }
  - { id: audit, at: 89.7s, every: 130ms, app: app1, do: [ { work: 1ms } ] }
  - { after: { event: request.started, app: app2, operation: semaphore.acquire }, freeze: M, for: 7s }
