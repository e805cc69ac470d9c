name: Challenges
about: Each gives you a running system, a goal and a few moves. The simulator decides, so any way that works wins. Par is the fewest moves known to do it.
missing: There is no challenge “{{name}}”. These are the ones that exist.
numbered: Challenge {{number}}
terms: Par {{par}} · budget {{budget}}
solved_one: Solved in {{count}} move
solved_other: Solved in {{count}} moves
used: "Moves: {{used}} of {{budget}} · par {{par}}"
met: Met
unmet: Not met
comma: ", "
verdict:
  no-moves: No moves yet. After each, the whole run is judged.
  not-yet: Not yet. Play the run to see what your moves did.
  spent: Not yet, and the budget is spent. Change a move or take one back.
  rule-broken: "A rule is broken: {{rule}}"
  at-par_one: Solved in {{count}} move. That is par.
  at-par_other: Solved in {{count}} moves. That is par.
  under-par_one: Solved in {{count}} move. That beats par!
  under-par_other: Solved in {{count}} moves. That beats par!
  over-par_other: Solved in {{count}} moves. It can be done in {{par}}.
  borrowed: This is the stored solution, and it wins.
tab: { task: Task, moves: Moves, hints: Hints }
story: The situation
watch: Watch the run
begin: Make a move
why: Why it works
next: Next challenge
all: All challenges
rules: Rules
to-sandbox: Go on without rules, in the sandbox
kind: { crash: crash a host, freeze: freeze a host, link: cut or slow a link, partition: partition the network }
rule:
  faults: "You may: {{kinds}}. No commands, and the setup and the given steps stay as they are."
  settings: You may change the settings under Moves, which apply from the start. The faults stay as they are.
  spare: "Off limits: {{hosts}}."
  length: A fault may last {{time}} at most.
  count-faults: You have {{budget}} moves. A fault is one, even if it ends by itself. Undoing it by hand is another. Retiming, removing and Undo are free.
  count-settings: You have {{budget}} moves. Each setting that differs from the start is one, however often you change it.
foul:
  setup: "Against the rules: the setup stays as it is."
  given-steps: "Against the rules: the given steps stay as they are."
  budget: "Against the rules: you have {{budget}} moves, and all are used. Take one back first."
  kind: "Against the rules: “{{move}}” is not a kind of move that this challenge allows."
  disk: "Against the rules: “{{move}}” harms a disk, and disks stay as they are."
  repeat: "Against the rules: “{{move}}” repeats, and a move happens once."
  spared: "Against the rules: no move may touch {{host}}."
  length: "Against the rules: a fault may last {{time}} at most, and “{{move}}” lasts longer."
stage:
  menu: Right-click or tap a card.
  link: Drag to cut a link.
  partition: Circle to partition.
  none: Press a card to look inside it.
make-move: Make a move
moment: Moment
moment-hint: A move strikes at the moment on show. Type it here, drag the playhead, or press a line of the schedule.
schedule: Schedule
put-back: Put it back
start-again: Start again
hint: Show hint {{nth}} of {{of}}
no-more-hints: No more hints
lessons: Lessons that teach it
solution: Show the solution
play-solution: Put it on the stage
solution-note: It replaces your moves, and does not count as your win. Undo brings yours back.
not-restored: Your saved attempt could not be read, or no longer fits this challenge, so it starts afresh.
not-saved: The browser refuses to store this attempt. A reload will lose it.
newer: Your saved attempt is version {{written}}, and this Slotscope reads version {{readable}}, so it is left as it is. What you do here is not saved.
