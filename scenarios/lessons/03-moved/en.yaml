title: The map is out of date
question: What happens when a client asks the wrong node?
steps:
  direct:
    text: |
      On connecting, App 1 asked one node who owns which slots, and cached the answer. So this write to slot `{{slot}}` took one hop, to **B**.

      The inspector shows the client's layers, and the connections that it keeps to each master.
  stale:
    text: |
      An operator has moved slot `{{slot}}` from **B** to **C**. The nodes know, but nobody tells clients: App 1's map is now wrong about that slot.
    ask: App 1 is about to send `GET user:1001` to B. What will B do?
    options:
      forward:
        label: Fetch it from C and answer
        why: Nodes never forward a request. B sent nothing to C; it told the client where to go.
      redirect:
        label: Answer with an error naming C
        why: Nodes never forward a request. They say where to go.
      nil:
        label: Answer nil, as it has no such key
        why: B checks who owns the slot before it looks for the key, so it cannot mistake "moved" for "missing".
  moved:
    text: |
      **MOVED** means "slot `{{slot}}` lives at **{{movedTo}}** now". The client corrects its map, which was hatched where it was wrong, and sends the command again.
  retried:
    text: |
      **C** answered. The app's code saw no error, only a reply that took two round trips.
    ask: Where will the next `GET user:1001` go first?
    options:
      b:
        label: To B, and be redirected again
        why: That is how another redirect, ASK, works (lesson 4). MOVED is for good, so the client wrote it into its map.
      c:
        label: Straight to C
        why: MOVED is for good, so the client wrote it into its map.
  learned:
    text: |
      One hop again. A stale map costs a detour, never a wrong answer, because each node checks every key against its own table.

      In the inspector, the **executor** is the layer that retries, and the **topology** holds the map. The client has connections to each node: one shared, and a pool for commands that block.
  guessing:
    text: |
      The same commands, from a client that keeps no map. It picks a master at random each time, and follows **MOVED** when it is wrong.
    ask: What does it lose without the map?
    options:
      time:
        label: Only time
        why: With three masters it guesses wrong two times in three, and each wrong guess costs a round trip.
      answers:
        label: Some reads wrongly find nothing
        why: A node never looks for a key in a slot that it does not own. It redirects.
      errors:
        label: Some commands fail in the app
        why: MOVED names the owner, so the second try succeeds, and the app sees no error.
  the-bill:
    text: |
      {{commands}} commands, {{redirects}} redirects. With the cache there was one.

      Every answer was still right: the map is there for speed, not for correctness. Change the seed and the count changes.
twists:
  no-cache: A client with no cache
answer: |
  Nodes do not proxy. The wrong node answers `MOVED` with the slot and its owner's address; the client updates its cached slot map and retries there.
belief: A node that gets a request for another node's key forwards it there.
notes: |
  - Ask what forwarding would cost: a second hop on every miss, and a client that never learns.
  - Open the inspector on App 1, and follow a request down through the layers to a node's connections.
  - Java Redisson follows a MOVED at once, but corrects its map only at its next periodic scan.
  - Remember: nodes redirect, clients route, and a stale map costs time but never a wrong answer.
