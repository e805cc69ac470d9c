tabs: Fault search
comma: ", "
seconds: "{{value}} s"
ignored: "The address has choices that this page does not know, so it uses the defaults for them: {{parts}}"
finds:
  tab: Find a failure
  title: Find the schedule that breaks it
  lead: Each seed runs the setup once with a few random faults, most of them aimed at moments such as just after a grant. A run that breaks the promise is a find.
setup-label: Setup
promise-label: Promise
workload: Two apps take turns to sell under a 10 s lease. A sale takes 5 s.
to-sandbox: Change it in the sandbox.
setup:
  set-nx-px: { name: SET NX PX, on: Sentinel, about: Nothing renews the key or waits for a replica. }
  rlock: { name: "RLock, WAIT off", on: Sentinel, about: A grant counts on the master's word alone. }
  rlock-wait: { name: "RLock, WAIT on", on: Sentinel, about: A grant counts once a connected replica has it. }
  redlock: { name: RedLock, on: five masters, about: A grant needs three nodes. One that restarts has forgotten its locks. }
  fenced: { name: Fenced lock and store, on: "Sentinel, WAIT on", about: The store refuses a token lower than one that it has seen. }
  cluster-rlock: { name: "RLock, WAIT off", on: cluster, about: A grant counts on the master's word alone. }
  cluster-rlock-wait: { name: "RLock, WAIT on", on: cluster, about: A grant counts once a connected replica has it. }
  own: { name: Your own scenario, on: from the sandbox, about: Faults are added to the steps that it has. }
promise:
  mutual-exclusion: { name: One holder at a time, about: "Broken when more tasks are inside a lock than it allows, even if one of them is frozen." }
  expectations:
    name: No sale is overwritten
    about: Broken when a task writes a count that it read before another task's sale. This is the harm that the lock is there to prevent.
    name_own: The scenario's own expectations
    about_own: Broken when something under “expect” fails. If it expects nothing, any violated check counts.
  lost-write: { name: No acknowledged write is lost, about: "Broken when Redis confirmed a write, such as a grant, and then no node has it." }
  two-masters: { name: One master at a time, about: Broken when a master accepts a write after another node has taken its place. }
  fencing-order: { name: Fencing tokens only go up, about: Broken when a token is no greater than an earlier one. Only a fenced lock has tokens. }
  progress: { name: No waiter is stuck, about: "Broken when a task waits more than 10 s for a free lock, or in a deadlock. RedLock is not judged." }
  convergence: { name: The nodes agree in the end, about: "Broken when nodes still disagree long after the last fault. It needs a long, calm end, and the bundled setups are too short for that." }
faults: Faults allowed
fault:
  crash: Crashes
  restart: Restarts
  freeze: Freezes
  partition: Partitions
  cut: Cut links
  slow: Slow links
  skew: Clock jumps
  migrate: Slot migrations
no-faults: Allow at least one kind of fault.
seed-count: How many seeds
seeds_one: "{{count}} seed"
seeds_other: "{{count}} seeds"
start: Start
stop: Stop
resume: Continue
finished: Done
progress: Seeds run
done: "{{done}} of {{of}} run"
lanes_one: on {{count}} core
lanes_other: on {{count}} cores
unaided: This scenario breaks the promise with no fault added, so there is nothing to search for. Choose another promise, or play the run as it is.
summary:
  waiting: Nothing has been run yet
  looking: No find so far
  found_one: "{{finds}} of {{count}} seed broke the promise"
  found_other: "{{finds}} of {{count}} seeds broke the promise"
  none_one: No find in {{count}} seed. That is no proof.
  none_other: No find in {{count}} seeds. That is no proof.
  squares: Each square is one seed, which always gives the same run.
  click: Click a ✕ to shrink it to the faults that matter, and watch it happen.
  tried_one: "Each run lasted {{time}} and had at most {{most}} faults. {{count}} fired in all ({{tally}}). Other seeds, or faults that were not allowed, may still break it."
  tried_other: "Each run lasted {{time}} and had at most {{most}} faults. {{count}} fired in all ({{tally}}). Other seeds, or faults that were not allowed, may still break it."
  no-fault: None of the allowed faults applies to this setup, so none was tried. Slot migrations need a cluster.
  failures_one: "{{count}} seed could not be run to its end, and is not counted."
  failures_other: "{{count}} seeds could not be run to their end, and are not counted."
grid: Seeds. The arrow keys move, and Enter plays a find.
square: "Seed {{seed}}: {{state}}"
state: { waiting: not run yet, held: promise kept, broke: promise broken, failed: the run failed }
panel:
  name: The chosen seed
  previous: Previous find
  next: Next find
  faults_one: "{{count}} fault added"
  faults_other: "{{count}} faults added"
  shrunk_one: "Shrunk: {{count}} fault of {{of}} is enough"
  shrunk_other: "Shrunk: {{count}} faults of {{of}} are enough"
  unfired: not fired
  overwritten: One sale overwrote another.
  shrink: Shrink and play
  play: Play
  save: Save as a file
  shrinking: "Shrinking: dropping and simplifying faults, for as long as the promise still breaks…"
  undo: It plays in the sandbox, where Undo brings back your own work. Back returns here.
compare:
  tab: Compare locks
  title: Five locks under the same faults
  lead: Every seed is run on each setup, here in your browser. The table counts how often each one broke, and how long it kept everybody waiting.
  broke_one: Broke, in {{count}} run
  broke_other: Broke, out of {{count}} runs
  unavailable: Unavailable, in a run of 40 s
  column: { mutual-exclusion: Two holders, expectations: A sale overwritten, calm: With no fault, mean: Mean, worst: Worst run }
  short: { calm: "Unavailable with no fault", mean: "Unavailable, mean", worst: "Unavailable, worst" }
  to-finds: Show these seeds
  to-seed: Show seed {{seed}}
  zero: Each count leads to its seeds. A zero means that none was found, and is no proof.
  how: How they are compared
  rule:
    work:
      name: The same work
      text: Two apps always want the lock. Its holder reads a count of sales from a store, works for 5 s and writes the count plus one. It does not stop when told that the lock is lost. Every lease is 10 s, and Sentinels suspect a master after 2 s.
    faults:
      name: The same faults, by role
      text: A seed draws up to four faults in terms such as “crash the lock's master just after a grant”, and each setup fills in its own hosts and moments. RedLock has no replica or Sentinel, so a fault meant for one hits one of its five masters.
    broke:
      name: Two meanings of “broke”
      text: Two holders is the lock failing. A sale overwritten is the harm. A fenced store does not try to prevent the first, only the second, so compare it by that column. It too can fail, if Redis forgets its counter and gives out a token twice.
    unavailable:
      name: Unavailable
      text: The time, from the first request on, in which no running app works inside the lock. A frozen holder does no work. Handing the lock over counts too, which is what the run with no fault shows.
    reading:
      name: Not a failure rate
      text: The faults are aimed to hurt, and come far more often than in production. The counts rank these setups under these schedules, and say nothing of how often yours will fail.
