title: Keys, their slots, and where the command went
about: The latest command's keys in their slots and nodes, with each hashed part marked. `match` adds the stored keys that fit a pattern
empty: No command has been answered in a cluster yet.
slot: slot {{slot}}
marked: The marked part
hashed: of a key is what is hashed
