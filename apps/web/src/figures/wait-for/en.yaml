title: Who holds what, and who waits for it
about: The last four tasks and locks, with arrows for holding and waiting. A cycle is red. No options
empty: Nobody has had an answer about a lock yet.
task: { stuck: deadlocked, waits: waiting, holds: holding, idle: holds nothing }
edge: { holds: is held by, waits: waits for, refused: was refused, gave-back: gave back }
locked: locked
free: free
