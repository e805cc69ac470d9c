title: A Sentinel failover
question: Without a cluster, who replaces a master?
steps:
  crash:
    text: |
      Three Sentinels watch **M**, each with a PING every second. It has just crashed.

      `down-after-milliseconds` is 2 s here. The default is 30 s.
  sdown:
    text: |
      {{suspected}} later a Sentinel holds **M** as subjectively down: SDOWN. That changes nothing yet. It asks the others whether they agree.
  leader:
    text: |
      A quorum agreed, which makes it objectively down: ODOWN. To act, a Sentinel also needs the votes of a majority, and **{{leader}}** has them.
  promoted:
    text: |
      **{{leader}}** ranks the replicas by priority, then offset, then id, and tells **{{chosen}}** to follow no one.
  served:
    text: |
      The other replica now follows **{{chosen}}**. App 1 learned the new address from the Sentinels, and the count goes on.
  returned:
    text: |
      **M** restarted as a master, and stayed one for {{impostor}} before a Sentinel demoted it. Anything written to it in that time would be lost.
twists: {}
answer: |
  One Sentinel's timeout is SDOWN, and a quorum's is ODOWN. A majority elects a leader, which promotes the best replica and repoints the rest. Clients ask the Sentinels where the master is.
