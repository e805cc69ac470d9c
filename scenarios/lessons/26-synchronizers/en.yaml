title: Semaphore, latch and rate limiter
question: A lock lets in one. How do you let in two, wait for a whole team, or allow three calls in five seconds?
steps:
  asking:
    text: |
      First, `RSemaphore`. At most two exports may run at once, so `exports` gets two permits. Four apps are about to ask for one each.
    ask: With both permits taken, what will Redis hold?
    options:
      owners:
        label: A hash of the two holders
        why: That is a lock's layout. A semaphore records no owners.
      keys:
        label: A key with a TTL for each permit
        why: There is one key, and it has no TTL.
      number:
        label: Just the number 0
        why: It records no owners, and has no TTL.
  full:
    text: |
      `exports` is a plain string: the free permits, now {{free}}. A script takes one off if any is left. Apps 3 and 4 found none, and sleep on its channel.

      The names in the picture are what the apps know. Redis has only the number.
  handed-on:
    text: |
      App 1's release added one and published the new count. {{receivers}} waiters raced for it, and one won.

      Nothing checks who releases. Release twice, and there are three permits for good.
  counting:
    text: |
      Next, `RCountDownLatch`. App 4 split a job into {{count}} parts, set `parts` to that number, and called `await()`.

      Each finished part calls `countDown()`, which is a DECR in a script. The count is {{left}}, and App 4 sleeps on the latch's channel.
  opened:
    text: |
      At zero the script deleted the key and published, and App 4 went on. The message would have woken any number of waiters.
    ask: App 3 calls `await()` a second later, and has missed the message. What happens?
    options:
      passes:
        label: It passes at once
        why: A waiter reads the count first, and a missing key counts as zero.
      hangs:
        label: It waits for ever
        why: A waiter reads the count first, and a missing key counts as zero.
  late:
    text: |
      No key means open. So set the count before anyone waits, or they will walk straight through.

      Unlike the JDK's latch, this one can be used again: `trySetCount` works whenever the key is absent.
  used-up:
    text: |
      Last, `RRateLimiter`: all apps together may send three messages in 5 s. Permits went out at {{firstAt}}, {{secondAt}} and {{thirdAt}}. Three threads of App 4 are about to ask for one each.
    ask: When will the three be served?
    options:
      reset:
        label: Together, when the window resets
        why: That is a fixed window, which lets a double burst through around each reset.
      slide:
        label: One by one, 5 s after each of those
        why: Each permit comes back 5 s after it was taken.
      drip:
        label: Evenly, one every 1.7 s
        why: That is a token bucket's steady refill. Here each permit comes back 5 s after it was taken.
  slid:
    text: |
      The box is the last 5 s, and it slides. A sorted set logs each grant by its time, and the script takes back those older than 5 s. A refused caller is told how long to sleep, so there is no channel.

      A semaphore limits how many at once, and this limits how often.
  died:
    text: |
      App 1 has crashed in the middle of its export, with one of the {{permits}} permits.
    ask: When does that permit come back?
    options:
      at-once:
        label: At once, as the connection closed
        why: Redis does not know that App 1 had one. All it has is a number.
      ttl:
        label: After 30 s, like a lock
        why: A lock has a TTL and a watchdog. A permit has neither.
      never:
        label: Never
        why: Redis does not know that App 1 had one. All it has is a number.
  leaked:
    text: |
      A minute on, nobody is at work, and the count is {{free}}, not {{permits}}. Apps 3 and 4 had to take turns with the one permit left.

      One more such crash, and every export waits until someone repairs the number by hand.
  leased:
    text: |
      The same crash, with `RPermitExpirableSemaphore` and a lease of {{lease}}. Each permit now has an id, kept in a sorted set by when it expires.

      App 1's lease is running down. So is App 2's.
  reclaimed:
    text: |
      {{sinceCrash}} after the crash, a waiter's script found App 1's lease over, took the permit back and got it.

      App 2 is alive and well, but its export takes longer than its lease.
    ask: What happens to App 2's permit?
    options:
      expires:
        label: It goes to the next waiter
        why: Permits have no watchdog, here or in Java.
      renewed:
        label: The watchdog renews it
        why: Permits have no watchdog, here or in Java.
  one-too-many:
    text: |
      Three exports are running on {{permits}} permits. App 2 will find out only when its release fails.

      A lease trades a permit lost for good for one too many at work. Make it longer than the slowest job, or call `updateLeaseTime` as you go.
twists:
  holder-dies: A holder dies
  expirable: Expirable permits
answer: |
  A semaphore is a counter with a channel. It has no owners, so a crash loses a permit, unless permits have leases. A latch is a counter that is deleted at zero, waking every waiter. The rate limiter is a sliding window: a sorted set of the recent grants, timed by the clients' clocks.
notes: |
  - Name some jobs and have the room choose the tool: a pool of licences, waiting for ten shards to load, an SMS quota.
  - Ask what happens to the latch if a worker dies before counting down. It never opens, so give `await` a timeout.
  - Articles often call the limiter a token bucket. It keeps a count of free permits, but each returns one interval after it was taken.
  - The layouts are Java's. redisson-ts's waiters also look again every 5 s, where Java's can hang on a lost message.
  - To remember: none of the three has an owner or a watchdog.
