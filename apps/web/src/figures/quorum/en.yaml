title: Quorum and majority
about: "Sentinel's two thresholds for one `node` (M): opinions against the quorum, and votes against the majority. `quorum` marks the first before any ODOWN tells it"
empty: This scenario has no Sentinels.
content: "{{master}} is up"
crashed: Dead
frozen: Frozen
voted: votes {{candidate}}
agree: 1. Who sees {{master}} as down
quorum: "Needs {{quorum}}: the quorum"
odown: ✓ ODOWN
no-odown: No ODOWN
votes: 2. Votes for a leader
votes-for: 2. Votes for {{candidate}} in epoch {{epoch}}
needed: "Needs {{needed}}: max(quorum, majority of {{total}})"
leader: ✓ {{leader}} leads
no-leader: No leader
