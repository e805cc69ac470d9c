title: The rate limiter's window
about: A limiter's grants as they drift out of its window, and who waits. `limiter` names it
empty: No rate limiter has been used yet.
used: granted in the last {{interval}}
ago: "{{time}} ago"
now: now
waits: waits
