title: The fair lock's queue, as Redis has it
about: A fair lock, the queue for it, and how long each place has before it lapses. `lock` names it
empty: Nobody has had an answer about a fair lock yet.
holds: has the lock
free: free
order: "Order:"
deadlines: "Bars, until each place lapses:"
place: { waiting: waits, called: message sent, dead: crashed }
gone: { released: done, gave-up: turned away, crashed: "crashed, removed" }
