title: A partial resync
question: A replica was away for a moment. Must it start again?
steps:
  ring:
    text: |
      **M** has streamed {{offset}} bytes of writes so far, and keeps the latest in a ring: its backlog. It is 16 KB here, and 1 MB by default.

      Now the link to **R1** is cut.
  behind:
    text: |
      Both ends timed out and dropped the link, while **M** wrote on. The amber arc is what **R1** has not acknowledged, and it is all still in the ring.
  continued:
    text: |
      **R1** sent PSYNC with its history's id and the first byte that it lacks. **M** answered CONTINUE, and sent just those {{bytes}} bytes.
twists: {}
answer: |
  A master keeps the end of its replication stream in a backlog. A replica with the same replication id, whose offset is still in the backlog, is sent only what it missed.
