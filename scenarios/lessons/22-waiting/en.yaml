title: Waiting for a lock
question: Five workers want one lock. What do the four losers do meanwhile, and how many ever get it?
steps:
  refused:
    text: |
      Five apps call `tryLock` at the same moment. Each has 10 s of patience (its `waitTime`), and 5 s of work to do.

      **M** runs their scripts one at a time. The first gets the lock. The other four are told its TTL, about {{ttl}}.
  asleep:
    text: |
      Each loser subscribes to the lock's pub/sub channel, then tries once more, in case the unlock came before the subscription did. That makes {{tries}} tries so far.
    ask: How often will they try while the holder works?
    options:
      polling:
        label: Every 100 ms or so
        why: That is a spin lock. These waiters have a channel to wake them.
      nothing:
        label: Not at all
        why: A waiter sleeps until a message comes, the TTL passes or its patience ends.
      heartbeat:
        label: Once a second, to keep their places
        why: There are no places to keep. RLock has no queue in Redis.
  silent:
    text: |
      {{worked}} later the count is still {{tries}}. Waiting has cost Redis nothing but four subscriptions.

      The holder has finished. Its unlock script will publish one message.
    ask: Who wakes up?
    options:
      longest:
        label: The one that has waited longest
        why: Redis does not know who that is. A message goes to every subscriber.
      random:
        label: One, chosen by Redis
        why: Pub/sub does not choose. A message goes to every subscriber.
      all:
        label: All four
        why: A message goes to every subscriber.
  woken:
    text: |
      The message went to {{receivers}} subscribers, and all of them try again. It grants nothing: it only says that trying is worth it.

      Whoever reaches **M** first wins, even a newcomer that never waited. RLock is not fair.
  second:
    text: |
      One was inside {{handover}} after the first left. The other three lost the race and are asleep again, with about half of their patience left.
    ask: How many of the five will have had the lock in the end?
    options:
      two:
        label: Two
        why: Two jobs and their round trips take just over 10 s.
      three:
        label: "Three: one more turn just fits"
        why: Nearly. Locking and unlocking take time too, so the third turn comes just after the patience ends.
      five:
        label: All five
        why: The 10 s is for the whole wait. It does not start again at each wake-up.
  gave-up:
    text: |
      Three `tryLock` calls gave up, only {{missedBy}} before the lock came free. Their work was never done, so always check what `tryLock` returns.

      The whole contest took {{tries}} tries. Compare that with a spin lock.
  spinning:
    text: |
      The same five workers, with `getSpinLock`. There is no channel. A waiter tries again after 1 ms, and doubles the pause each time, up to 128 ms.
    ask: How many tries will there be in all, when their 10 s are up?
    options:
      dozens:
        label: Under a hundred
        why: The pause stops growing at 128 ms, so each waiter goes on at about ten tries a second.
      hundreds:
        label: A few hundred
        why: Each waiter settles at about ten tries a second.
      thousands:
        label: Many thousands
        why: It would be without the pause, at one try per round trip.
  counted:
    text: |
      {{tries}} tries, for the same two jobs. The handover took {{handover}}, since the lock lay free until somebody's next poll.

      Why spin, then? It needs no pub/sub, and in a cluster each PUBLISH is copied to every node. Redis 7's sharded channels avoid that.
  shared:
    text: |
      Now the five workers are threads of one process. Its four waiters share a single subscription, which is dropped when the last of them leaves.
    ask: The unlock message arrives. How many threads try again?
    options:
      one:
        label: One
        why: Only one could win, so the client wakes only one.
      four:
        label: All four
        why: Only one could win, so the client wakes only one.
  one-woken:
    text: |
      {{woken}} thread woke, and got the lock. The others slept through it. In Java they block on a local `Semaphore`, and each message releases one permit.

      So the stampede at an unlock grows with the number of processes, not of threads.
twists:
  spin: A spin lock
  one-process: Five threads, one process
answer: |
  A refused caller subscribes to the lock's channel and sleeps until an unlock message, the TTL that it was told, or the end of its `waitTime`. It does not poll. Each process wakes one waiter, and they race, so the lock is not fair. A spin lock polls with back-off.
notes: |
  - Before playing, have the room vote on how many of the five get the lock. Ask what changes with 4.9 s of work.
  - Ask why a waiter also wakes at the TTL: an expiry publishes nothing, and pub/sub may lose a message.
  - The five start at exactly the same moment. One that started a few milliseconds later could catch the third turn.
  - The counts are of tries. Each waiting process also sends one SUBSCRIBE and one UNSUBSCRIBE.
  - To remember: the message is a hint to try again, never a grant.
