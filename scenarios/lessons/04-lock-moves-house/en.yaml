title: A lock moves house
question: Does a held lock survive when its slot is moved?
steps:
  held:
    text: |
      A lock is a key with a time to live. App 1 takes `lock:stock` for {{ttl}}, and a timer in its client, the **watchdog**, keeps renewing it. The key is in slot `{{slot}}`, on **B**.

      Two more keys share the slot, through the hash tag `{lock:stock}`.
  waiting:
    text: |
      App 2 wants the lock too, so it waits for a message that it is free.

      Now an operator starts to move slot `{{slot}}` from **B** to **C**.
    ask: How will the slot's three keys get there?
    options:
      at-once:
        label: All at once, with the slot
        why: Only ownership changes at once. Keys go in batches, one `MIGRATE` after another.
      key-by-key:
        label: A few at a time
        why: Keys go in batches, one `MIGRATE` after another. Ownership changes last.
      lock-blocks:
        label: Not until the lock is released
        why: To Redis a lock is a hash like any other. It moved, TTL and all.
  half-moved:
    text: |
      `lock:stock` is on **C**, while its two neighbours are still on **B**, which still owns the slot.

      The operator's tool stalls here. App 1 knows nothing of it, and its next renewal is due.
  ask:
    text: |
      The renewal went to **B**, which answered **ASK**: "that key is not here, try C."

      The client resent it to **C** with `ASKING` in front. Without that, **C** would turn it away, as the slot is not yet its own.
    ask: Where will the next renewal go first, if the slot is still moving?
    options:
      c:
        label: "To C: the client has learned"
        why: ASK teaches the client nothing. The slot's other keys are still on B, so the map must stay as it is.
      b:
        label: To B again
        why: ASK is about one key, this once. The slot's other keys are still on B.
      both:
        label: To both
        why: A command goes to one node at a time, and the map still says B.
  ask-again:
    text: |
      The same detour, and App 1's map has not changed. It will pay two round trips for this key until the move ends.
  try-again:
    text: |
      Someone asks **B** about two keys at once, one moved and one not. Neither node has both, so the answer is **TRYAGAIN**: wait a little, and retry.
  handed-over:
    text: |
      The tool moves the other two keys, then tells every master that slot `{{slot}}` is **C**'s. **C** raises its **epoch**, the version number of its claim, to {{epoch}}, which beats any older claim.

      Both apps' maps are now stale.
    ask: App 1's next renewal goes to B. What does B say?
    options:
      ask:
        label: ASK, as before
        why: ASK is only for a slot that B still owns. It has given this one away.
      moved:
        label: MOVED
        why: B no longer owns the slot, and says so for good.
      lost:
        label: That the lock is gone
        why: B does not even look for the key. The lock is safe on C.
  moved:
    text: |
      **MOVED** does change the map: App 1 now has slot `{{slot}}` on **C**, and sends its renewal there, with no `ASKING`.

      App 2 learned it sooner, when **B** ended its subscription and it subscribed again on **C**.
  next-holder:
    text: |
      App 1 unlocks, **C** publishes the unlock message, and App 2 is inside {{handover}} later.

      The lock changed nodes while it was held, and never had two holders.
twists:
  finish: Finish the move
answer: |
  A slot moves key by key. Meanwhile the source answers `ASK` for a key that it lacks: the client retries once on the target, after `ASKING`, and keeps its map. Only `MOVED` updates the map. A lock moves with its TTL, like any key.
belief: A slot moves all at once, and an ASK updates the client's slot map.
notes: |
  - Ask why the target demands `ASKING`: without it, a client with a wrong map could write a key that is still on the source.
  - The move is stalled on purpose. A small slot normally moves in milliseconds, but `MIGRATE` of one big key blocks both nodes.
  - This is migration key by key, as Redis 7.0 does it.
  - Remember: ASK is "there, this once"; MOVED is "there, from now on".
