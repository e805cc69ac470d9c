title: The countdown latch
about: A latch as a gate with a bar for each count, who took each away, who waits and who has passed. `latch` names it
empty: No latch has been used yet.
waits: waits for zero
counted: "{{app}} counted down"
outstanding: not done yet
passed: was woken
walked-through: did not wait
