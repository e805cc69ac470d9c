title: The backlog, and where each replica stands
about: "A master's backlog as a ring and as a window on its stream, with what each replica lacks. Option: `node`"
empty: No master has a backlog yet.
oldest: oldest byte held
newest: master's offset
stream: wrote all this; the coloured part is in the ring
offset: at {{offset}}
missing: lacks {{bytes}} B
overwritten: "({{bytes}} B overwritten)"
