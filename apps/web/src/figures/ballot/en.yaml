title: The ballot
about: "A cluster election for the slots of one `node`: each replica's data, rank, wait and votes, and the epochs of rival claims"
empty: No replica has stood for election yet.
offset: Data when the race begins
wait: Wait before asking
votes: "Votes: {{needed}} needed"
behind: "{{bytes}} bytes behind"
current: Up to date
rank: "Rank {{rank}}: {{delay}}"
not-standing: Not standing
not-asked: Has not asked
asking: Asks in epoch {{epoch}}
won: Won epoch {{epoch}}
claims: Who claims the slots
