version: 1
number: 22
part: locks
values:
  ttl: { of: { event: lock.waiting }, field: ttlMs }
  tries: { count: { event: request.started, operation: lock.acquire } }
  worked: { from: { event: hold.began }, to: { event: hold.left } }
  receivers: { of: { event: channel.published }, field: receivers }
  woken: { count: { event: lock.woken, reason: message } }
  handover: { from: { event: hold.left }, to: { event: hold.began } }
  missedBy: { from: { event: lock.gave-up }, to: { event: channel.published } }
steps:
  - id: refused
    pause: { event: lock.waiting, nth: 4 }
    inspect: M
  - id: asleep
    pause: { event: lock.woken, reason: subscribed, delay: 100ms }
    figure: lock-waiters
    predict: { options: [polling, nothing, heartbeat], answer: nothing, claim: silence }
  - id: silent
    pause: { event: hold.left }
    figure: lock-waiters
    predict: { options: [longest, random, all], answer: all, claim: all-wake }
  - id: woken
    pause: { event: lock.woken, reason: message, nth: 4 }
    inspect: M
  - id: second
    pause: { event: hold.began, delay: 100ms }
    figure: lock-waiters
    predict: { options: [two, three, five], answer: two, claim: two-get-in }
  - id: gave-up
    pause: { event: lock.released }
    figure: lock-waiters
twists:
  - id: spin
    steps:
      - id: spinning
        pause: { event: hold.began, delay: 500ms }
        figure: lock-waiters
        predict: { options: [dozens, hundreds, thousands], answer: hundreds, claim: hundreds }
      - id: counted
        pause: { event: lock.gave-up, nth: 3 }
        figure: lock-waiters
  - id: one-process
    steps:
      - id: shared
        pause: { event: hold.began, delay: 100ms }
        figure: lock-waiters
        predict: { options: [one, four], answer: one, claim: one-wakes }
      - id: one-woken
        pause: { event: hold.began, delay: 100ms }
        figure: lock-waiters
