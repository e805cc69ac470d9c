title: The watchdog
question: A lock must expire, in case its holder dies. What if the work takes longer?
belief: When the holder's thread dies, the watchdog notices and frees the lock.
steps:
  held:
    text: |
      App 1 takes `lock:stock` without naming a lease (`leaseTime`), so the key gets the default TTL of {{ttl}}. Its job will take longer than that.
    ask: What happens to the lock?
    options:
      expires:
        label: It expires in the middle of the job
        why: It would with a fixed lease. With none, the client renews it.
      renewed:
        label: The client keeps resetting the TTL
        why: That timer inside the client is the watchdog.
      server:
        label: Redis keeps it while App 1 is connected
        why: Redis does not tie keys to connections. The client has to renew it.
  renewed:
    text: |
      {{sinceGrant}} after the grant, a third of the TTL, a timer in the client, the **watchdog**, runs a script: if this owner still has the lock, set its TTL back to {{ttl}}.

      The ring on App 1 is that TTL. It snaps full, and the timeline gets its first tooth.
  outlived:
    text: |
      {{sinceGrant}} after the grant the first TTL would have run out, but this is renewal number {{renewals}}.

      App 2 is waiting. It does not poll: it sleeps until an unlock message comes, or until the TTL that it was last told has passed.
  released:
    text: |
      App 1 held the lock for {{held}}, over {{renewals}} renewals. Unlocking stopped the watchdog and woke App 2, which was inside {{handover}} later.

      Now break it. Start with the forgotten unlock.
  task-dies:
    text: |
      App 1's task has ended without unlocking, as after an exception with no `finally`. The process itself is alive, and App 2 will soon ask for the lock.
    ask: When will App 2 get the lock?
    options:
      freed:
        label: "At once: the watchdog frees it"
        why: The watchdog never deletes a key, and it does not watch the thread. All it does is renew.
      expires:
        label: When the TTL runs out
        why: The TTL never runs out. The watchdog belongs to the client, not to the thread, and goes on renewing.
      forever:
        label: Never
        why: The watchdog belongs to the client, not to the thread, and goes on renewing.
  renewed-for-nobody:
    text: |
      {{renewals}} renewals for a task that is gone, and App 2 is still waiting. This lasts until App 1's process stops.

      Unlock in `finally`, or let redisson-ts's `withLock` do it.
  crashed:
    text: |
      App 1's whole process has crashed, with the lock held.
    ask: When will App 2 get the lock?
    options:
      at-once:
        label: At once, as the connection closed
        why: B saw the connection close, but keys are not tied to connections.
      ttl:
        label: When the TTL runs out
        why: The watchdog died with its process, so the TTL ran down.
      never:
        label: Never
        why: The watchdog died with its process, so nothing renewed the key.
  expired:
    text: |
      App 2 got in {{sinceCrash}} after the crash. Expiry publishes no message: App 2 woke because it had been told the TTL.

      This is what the TTL is for.
  leased:
    text: |
      The same job, but App 1 names a lease of {{ttl}}, and does not check whether it still has the lock.
    ask: The job outlasts the lease. What happens?
    options:
      renewed:
        label: The watchdog extends the lease
        why: Naming a lease turns the watchdog off.
      two-holders:
        label: App 2 gets in beside App 1
        why: Naming a lease turns the watchdog off.
  lease-ran-out:
    text: |
      The key expired under App 1, and App 2 did its whole job while App 1 was still at work. The red stretch on the timeline is two holders at once.

      redisson-ts warned App 1 before the expiry, through `hold.signal`, but it did not listen. Java gives no warning.
  cut-off:
    text: |
      App 1 is cut off from **B** for a few seconds, just long enough for one renewal to fail. Its client is set to act as Java Redisson 3.16 did.
    ask: The link heals long before the TTL runs out. Is the lock safe?
    options:
      resumes:
        label: Yes, the next renewal gets through
        why: There is no next renewal. In 3.16 each one was scheduled by the success of the last.
      stops:
        label: No, renewal has stopped
        why: In 3.16 each renewal was scheduled by the success of the last.
  renewal-failed:
    text: |
      The renewal timed out, and the watchdog has stopped. Watch the ring after the link heals.
  never-resumed:
    text: |
      The key expired with the network healthy, and App 2 got in while App 1 was still at work. Java would have logged one error, and told the holder nothing.
  fails-too:
    text: |
      The same cut and the same failed renewal, but with redisson-ts's own behaviour, which today's Java Redisson shares: go on trying.
  resumed:
    text: |
      The link healed and a renewal got through in time. Had none, redisson-ts's `hold.signal` would have warned App 1 just before the key expired.
twists:
  forgotten-unlock: A forgotten unlock
  crash: The holder crashes
  fixed-lease: A fixed lease
  java-3-16: One failed renewal, in Java 3.16
  keeps-trying: One failed renewal, today
answer: |
  With no lease, the lock lives for 30 s and the client renews it every 10 s. If the process dies, it expires. If only the thread dies, it is renewed for ever. A fixed lease turns the watchdog off.
notes: |
  - Ask why not simply set a very long TTL. The crash twist answers: waiters are stuck for all of it.
  - Play the forgotten unlock and the crash back to back, and ask what differs: the process, and so its timer, lives on in one.
  - Here each lock's first renewal comes 10 s after its grant, as in Java 3.16. Since 3.44 Java renews a client's locks in shared rounds, so the first may come sooner.
  - `hold.signal` is redisson-ts's own. Java never tells a holder that its lock is lost.
  - To remember: the watchdog only renews, and only when no lease is named.
