title: The ledger of writes
about: Each write that a master answered, before a fault and on each side after it, as replicated, on one node only, refused or lost. `key` keeps to one key, and `rival` shows a node before it is promoted
empty: No app has written yet.
before: Before the fault
master: Master
replica: Replica of {{master}}
epoch: epoch {{epoch}}
fates: { copied: replicated, alone: on one node only, refused: refused, lost: "acknowledged, then lost" }
