tool:
  kind: Object
  kinds:
    reentrant: Reentrant lock
    fair: Fair lock
    read: Read lock
    write: Write lock
    fenced: Fenced lock
    spin: Spin lock
    setnx-expire: "By hand: SETNX, then EXPIRE"
    set-nx-px: "By hand: SET NX PX"
    set-nx-px-del: "By hand: SET NX PX, safe delete"
    redlock: RedLock
    multi: MultiLock
    semaphore: Semaphore
    latch: Countdown latch
    limiter: Rate limiter
  name: Name
  names: Lock names, with commas between
  name-needed: Give it a name.
  permits: Permits
  count: Count
  rate: Permits
  per: In any
  no-lease: none
  usual-lease: "30"
  set-count: Set the count
  count-down: Count down
act:
  take-lock_semaphore: Take a permit
  take-lock_limiter: Take a permit
  take-lock_latch: Wait for zero
hands:
  lock_semaphore: Take a permit of {{lock}}
  lock_limiter: Take a permit of {{lock}}
  lock_latch: Wait at {{lock}}
kind:
  word:
    fair: fair
    read: read
    write: write
    fenced: fenced
    setnx-expire: SETNX
    set-nx-px: SET NX
    set-nx-px-del: SET NX
    spin: spin
    redlock: RedLock
    multi: MultiLock
    semaphore: semaphore
    latch: latch
    limiter: limiter
  part:
    read: the read side of {{lock}}
    write: the write side of {{lock}}
    node: "{{lock}} on {{node}}"
  place: no. {{place}} in the queue
  behind-readers_one: waits for {{count}} reader
  behind-readers_other: waits for {{count}} readers
  readers_one: the only reader
  readers_other: 1 of {{count}} readers
  token: token {{token}} · {{lock}}
  nodes: on {{nodes}}
  permits: "{{used}}/{{permits}} in use"
  latch:
    set: count {{left}} · {{name}}
    counted-down: count {{left}} · {{name}}
    waiting: waits, count {{left}}
    passed: passed {{name}}
    gave-up: gave up on {{name}}
  limiter:
    waiting: "{{waits}} waiting, {{grants}} granted"
    granted: "{{grants}} granted · {{name}}"
    gave-up: refused by {{name}}
app:
  working: works, with no lock
  waiting_fair: waits in the queue
  waiting_read: waits for the writer
  waiting_spin: polls {{lock}}
  waiting_setnx-expire: polls {{lock}}
  waiting_set-nx-px: polls {{lock}}
  waiting_set-nx-px-del: polls {{lock}}
  waiting_redlock: polls for a majority
  waiting_semaphore: waits for a permit
  abandoned_semaphore: task gone, permit kept
check:
  mutual-exclusion:
    holds_shared: never too many holders
    broken_shared: too many holders at once
  fencing-order:
    broken: a token out of order
violation:
  progress_deadlock: "Deadlock: {{apps}} will wait for ever for {{cycle}}, as each is held by a task that is itself waiting."
  fencing-order: "{{app}} got token {{token}} for {{lock}} after {{earlier}} had got token {{earlierToken}}."
why:
  part:
    counter: Why the counter had gone back
    held: What each task holds
    awaited: What each waits for
step:
  lock_fair: "{{app}} takes the fair lock {{lock}} for {{time}}"
  lock_read: "{{app}} takes {{lock}} to read for {{time}}"
  lock_write: "{{app}} takes {{lock}} to write for {{time}}"
  lock_fenced: "{{app}} takes the fenced lock {{lock}} for {{time}}"
  lock_spin: "{{app}} takes the spin lock {{lock}} for {{time}}"
  lock_redlock: "{{app}} takes the RedLock {{lock}} for {{time}}"
  lock_semaphore: "{{app}} takes a permit of {{lock}} for {{time}}"
  latch:
    set: "{{app}} sets the latch {{latch}} to {{to}}"
    count-down: "{{app}} counts {{latch}} down"
    await: "{{app}} waits at the latch {{latch}}"
  limiter: "{{app}} asks {{limiter}} for one of its {{rate}} per {{time}}"
timeline:
  hold_fair: holds the fair lock
  hold_read: reads
  hold_write: writes
  hold_fenced: token {{token}}
  hold_spin: holds the spin lock
  hold_redlock: holds a majority
  hold_semaphore: holds a permit
  hold-named: holds {{lock}}
  hold-several: holds {{total}} locks
  hold-all: holds {{locks}}
  wait_fair: queues
  wait_read: waits to read
  wait_write: waits to write
  wait_spin: polls
  wait_redlock: polls
  wait_semaphore: waits for a permit
  wait-for: waits for {{name}}
  count: count {{left}}
  fencing: Fencing
  stale-token: token {{token}} after {{earlierToken}}
event:
  step-fired_latch: "step {{step}}: the app's code used the latch"
  step-fired_limiter: "step {{step}}: the app's code asked the rate limiter"
  hold-began_fenced: "{{app}} began its work inside {{lock}} with token {{token}}"
  hold-began_redlock: "{{app}} has {{lock}} on a majority of the nodes, and began its work"
  lock-acquired_semaphore: "{{app}} got a permit of {{lock}}"
  lock-waiting_read: "{{app}} was refused {{lock}}, and waits"
  lock-waiting_write: "{{app}} was refused {{lock}}, and waits"
  lock-waiting_fair: "{{app}} waits its turn in the queue for {{lock}}"
  lock-waiting_semaphore: "{{app}} found no permit of {{lock}} free, and waits"
  lock-waiting_redlock: "{{app}} found {{lock}} taken"
  lock-woken_poll: "{{app}} paused, and tries again"
  lock-released_semaphore: "{{app}} gave back its permit of {{lock}}"
  latch-set: "{{app}} asked to set the latch {{latch}}, whose count is now {{count}}"
  latch-counted-down: "{{app}} counted {{latch}} down, and its count is now {{count}}"
  latch-waiting: "{{app}} waits at the latch {{latch}}, whose count is {{count}}"
  latch-passed: "{{app}} found the latch {{latch}} open, and went on"
  latch-gave-up: "{{app}} gave up on the latch {{latch}}"
  limiter-waiting: "{{app}} found the rate of {{limiter}} used up, and waits"
  limiter-granted: "{{app}} got a permit from the limiter {{limiter}}"
  limiter-gave-up: "{{app}} got no permit from the limiter {{limiter}}"
lua:
  operation:
    lock:
      leave: leave the queue
caption:
  lock:
    leave: leave the queue
  semaphore:
    acquire: take a permit
    release: return a permit
    query: count permits
    configure: set permits
  latch:
    count-down: count down
    await: is it open?
    query: read the count
    configure: set the count
  rate:
    acquire: take a permit
    release: return a permit
    query: count permits
    configure: set the rate
  token: token {{token}}
  none-free: none free
  permit-message: permits free
  latch-message: latch changed
meaning:
  lock:
    leave: "A Lua script: take this owner out of the fair lock's queue, and wake the next if the lock is free."
  semaphore:
    acquire: "A Lua script: if a permit is free, take it. It answers whether it did, and how many are left."
    release: "A Lua script: give the permit back, and publish how many are free."
    query: "A question: how many permits are free?"
    configure: "A Lua script: set the number of permits, unless the semaphore already has one."
  latch:
    count-down: "A Lua script: take one off the count. At zero, delete the key and tell the waiters."
    await: A waiter reads the count. With no key, the latch is open.
    query: "A question: what is the latch's count?"
    configure: "A Lua script: set the count, unless the latch already has one."
  rate:
    acquire: "A Lua script: forget the grants that have left the window, then log a new one if the rate allows. Otherwise, say how long to wait."
    release: "A Lua script: take back a grant that was not used."
    query: "A question: how many permits are left in this window?"
    configure: "A Lua script: set the rate, unless the limiter already has one."
  permit-message: Permits are free. It is only a hint, so {{to}} must still compete for one.
  latch-message: The latch has opened or been set, so {{to}} reads its count again.
