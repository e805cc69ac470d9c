why:
  ask-of: "Why: {{what}}"
  title: Why?
  back: Go back
  of-host: "{{host}}: {{state}}"
  missed: "{{what}}, but that never reached {{node}}"
  earlier: Earlier causes
  since-start: It has been so from the start.
  never-written: Nothing has written this key on this node.
  by-step: The scenario says so, and nothing lies behind that.
  by-timer: "Only routine lies behind it: a timer ticked."
  others: "{{count}} others"
  slots_one: slot {{slots}}
  slots_other: slots {{slots}}
  open-check: "{{check}}: why?"
  nth: "{{nth}} of {{count}}"
  previous: Previous violation
  next: Next violation
  part:
    causes: Because
    held-up: What held it up
    first-grant: The first grant
    second-grant: The second grant
    found-free: Why the second found the lock free
    ignored: The first worked on after this
    write: The write
    no-copy: Why no copy survived
    loss: How the last copy went
    takeover: The takeover
    unaware: Why the old master had not heard
    beliefs: How each came to its view
    last-change: The last change before the calm
    freed: Since when nothing was in its way
    asleep: What the waiter last knew
violation:
  mutual-exclusion: "{{apps}} were inside {{lock}} at the same time."
  mutual-exclusion-alone: Tasks of {{apps}} were inside {{lock}} at the same time.
  lost-write_one: "{{node}} acknowledged a write to {{key}}, and no node has it any more."
  lost-write_other: "{{node}} acknowledged {{count}} writes to {{key}}, and no node has them any more."
  two-masters: "{{deposed}} accepted a write after {{successor}} had taken its place."
  convergence: "{{nodes}} still disagree, long after the last fault."
  progress: "{{apps}} went on waiting for {{lock}} although it was free."
inspector:
  link: link to master
  link-up: up
  link-down: down
  find-key: Find a key
  under-way: still on its way
  absent: not here
  show-all: Show all {{count}}
  show-fewer: Show fewer
  more-keys: "{{count}} more. Type a name to find one."
  empty: Select a node, an app or a message to see its state here.
