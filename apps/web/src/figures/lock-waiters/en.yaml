title: The waiters, their patience and their tries
about: A lock's channel, and for each of its last five tasks the wait left and the tries sent. `lock` names it
empty: Nobody has had an answer about the lock yet.
no-channel: "No channel: a spin lock's waiters poll"
subscribers_one: "{{count}} subscriber"
subscribers_other: "{{count}} subscribers"
patience: patience left
tries: "tries: {{total}} in all"
for-ever: no limit
polling: polling
state:
  waiting: subscribed
  trying: trying again
  holding: has the lock
  released: done
  gave-up: gave up
  lost: lost the lock
  abandoned: never unlocked
  crashed: crashed
