title: Inside the read-write lock, and at its door
about: Who is inside a read-write lock, who waits at its door, and its hash. `lock` names it
empty: Nobody has had an answer about a read-write lock yet.
door: at the door
mode: { free: Empty, read: Open to readers only, write: Closed to everyone else }
wants: { read: waits to read, write: waits to write }
does: { read: reads, write: writes }
gave-up: gave up
overtaken_one: overtaken once
overtaken_other: overtaken {{count}} times
hash: "Hash {{lock}}:"
