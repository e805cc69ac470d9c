title: Timing wheel
lead: A client sets a timer for every lock and every command, and cancels most. A wheel adds or cancels one in constant time, and serves them all from one alarm.
note: A real redisson-ts client runs here, on a network that takes no time. Its watchdog always uses this wheel. On Node its other timers go to the runtime; here its clock puts them on the wheel too, as Java Redisson does with its timeouts. Java's wheel is Netty's HashedWheelTimer, with 1024 buckets and a tick of at most 100 ms.
buttons:
  lock: Take a lock
  lease: Lock with a 5 s lease
  unlock: Unlock
  hang: Freeze node, send GET
  thaw: Thaw
  scatter: Scatter 20 tasks
  tick: One tick
  next: To next task
  advance: Advance 5 s
presses:
  task: Set a task {{value}} s away
  advance: Advance {{value}} s
form:
  seconds: Seconds
  task: Set a task
  advance: Advance
  invalid: Type a time from 0 to {{max}} seconds, to a millisecond at most.
  full: The figure takes no more tasks until some have fired.
real:
  title: The client's own wheel
  size: "{{bucketCount}} buckets × {{tickMs}} ms = {{turn}} s a turn. Hollow tasks are a turn or more away."
model:
  title: Hierarchical wheel
  about: a model, given the same tasks
  level: "{{time}} a slot"
  how: The hands spell the time. When one reaches a slot, its tasks drop to a finer level; from the lowest they fire.
dial:
  label: "The wheel, with its hand at bucket {{hand}}. Tasks: {{total}}."
  hand: bucket {{hand}}
  turn: turn {{turn}}
stretch:
  title: Buckets {{first}}–{{last}}
  earlier: Earlier buckets
  later: Later buckets
  follow: Follow
table:
  task: Task
  due: Due
  bucket: Bucket
  turns: Turns left
  zoom: Zoom to bucket {{bucket}}
  empty: No task is waiting, so no alarm is set.
  more: and {{more}} more
node:
  up: The node answers
  frozen: The node is frozen
kinds:
  renewal: renew {{lock}}
  deadline: "{{lock}} deadline"
  reply: response timeout
  connect: connect timeout
  pause: wait to retry
  own: your task
steps:
  empty: At {{now}} s the hand is at bucket {{hand}}, and the wheel is empty.
  waiting: "At {{now}} s the hand is at bucket {{hand}}. Next is task {{id}} ({{what}}), at {{due}} s."
  placed: "{{reason}} Task {{id}} is due at tick {{dueTick}}, and {{dueTick}} mod {{bucketCount}} is bucket {{bucket}}."
  cancelled: "Task {{id}} ({{what}}) is cancelled: it is taken out of bucket {{bucket}}, with no search."
  settled: The wait for the reply is over, so task {{id}}, its timeout, is taken out of bucket {{bucket}}.
  passed: "Looking ahead for its next alarm, the wheel passes over task {{id}} in bucket {{bucket}}: it belongs to a later turn, at {{due}} s."
  lapped: "The hand goes by bucket {{bucket}}, but task {{id}} is not due until {{due}} s, and stays. Turns left: {{turnsLeft}}."
  fired: Task {{id}} fires from bucket {{bucket}}. {{reason}}
  cascaded: In the model, the {{from}} hand reaches task {{id}}, due at {{due}} s. It drops to slot {{slot}} of the {{to}} level.
  renewed: The node has reset the TTL of {{lock}}.
  lost: The client tells the holder of {{lock}} that it may have lost the lock.
  answered: The node answers the GET.
  failed: No retry is left, and the GET fails.
placed:
  renewal: The watchdog plans the next renewal.
  deadline: The client notes when the lock could run out.
  reply: A command goes out, with a time limit.
  connect: A connection is opened, with a time limit.
  pause: The client will wait, then try again.
  own: You set a task.
fired:
  renewal: The watchdog asks the node to renew the lock.
  deadline: The lock's TTL is about to run out.
  reply: No reply came in time, so the client closes the connection.
  connect: The connection did not open in time.
  pause: The client tries again.
  own: Its time has come.
tour:
  place:
    text: A tick is 10 ms, so a task 3 s away is due at tick 300, and goes into bucket 300. Nothing is sorted or searched, however many tasks there are. Each sector of the dial is 16 buckets; click one to see them.
  far:
    text: One turn is only 10.24 s. A task 25.37 s away is due at tick 2537, which wraps round to bucket `2537 mod 1024 = 489`. It is drawn hollow.
  lap:
    text: Six seconds pass. On the way the hand meets both tasks.
    question: At 4.89 s the hand reaches bucket 489. What becomes of the task there?
    options:
      fires: It fires
      stays: It stays where it is
      moves: It moves to another bucket
    answer: It stays, with one turn fewer to go. Netty wakes at every tick, and counts down each task's `remainingRounds` as it goes by. redisson-ts keeps the due tick instead, and sleeps until a task is due.
  cascade:
    text: The model has no turns to count. Each level is one digit of the time, so the task due at 25.37 s waits in slot 2, then drops to 5, 3 and 7 as each hand reaches it. Forty slots cover 100 s; the price is the moves.
  watchdog:
    text: Now the client's own tasks. A lock with no lease lives 30 s, and the watchdog puts a renewal 10 s ahead. When that fires, the node resets the TTL, and the client replaces the lock's deadline and plans the next renewal.
  lease:
    text: That lock is unlocked, and another is taken with a `leaseTime` of 5 s.
    question: What is in the wheel afterwards?
    options:
      both: A renewal and a deadline
      deadline: Only a deadline
      none: Nothing
    answer: A lease turns the watchdog off. All that is left is the deadline, at which redisson-ts warns the holder, just before the key expires.
  timeout:
    text: So far each response timeout was cancelled by its reply. Now the node freezes, and the timeout of a `GET` fires after 3 s. The wait before the retry is a task too. Thaw the node and go to the next task to see it answered.
