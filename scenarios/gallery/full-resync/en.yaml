title: A full resync
question: What if a replica is away for longer than the backlog lasts?
steps:
  ring:
    text: |
      The link to **R1** is cut, and this time for long. Watch **M**'s 16 KB backlog as the writes go round it.
  overrun:
    text: |
      The ring has lapped **R1**. Its oldest byte is now {{oldest}}, and what **R1** needs has been overwritten.
  snapshot:
    text: |
      **R1** asked for byte {{wanted}}, and got FULLRESYNC: it threw its data away and loaded a snapshot.

      That came {{delay}} after the link healed, as a master waits for other replicas to share a snapshot.
twists: {}
answer: |
  If a replica's offset has left the backlog, or its replication id is not the master's, it gets a whole snapshot. Size the backlog as the write rate times the longest outage that you expect.
