title: A cluster failover
question: A master crashes. Who notices, and who decides?
steps:
  crash:
    text: |
      **B** has crashed, and no node holds that against it yet. A closed socket is not evidence: only a ping that goes unanswered for the node timeout is.

      The timeout is 2 s here. Redis's default is 15 s.
  pfail:
    text: |
      {{suspected}} after the crash comes the first suspicion: PFAIL. It is one node's own opinion, and it sends nothing. The news travels in ordinary heartbeats.

      Select any node to see what it believes.
  fail:
    text: |
      **{{counter}}** now knows that a majority of the masters suspect **B**. It marks it FAIL, and tells everyone.

      With some slots unserved, every shard refuses keys until this is over.
  election:
    text: |
      After a short random wait, **B1** asked for votes in epoch {{epoch}}. Only masters vote, and both survivors did.

      **B1** takes the slots, {{replaced}} after the crash.
  served:
    text: |
      App 1 has read the map again and found **B1**. The count goes on, because the first write had been replicated.
  returned:
    text: |
      **B** restarted believing that it was still a master. It learned that its slots belong to a higher epoch, and became **B1**'s replica.
twists: {}
answer: |
  A node that misses pings for the node timeout is PFAIL. When a majority of masters agree it is FAIL. Its replica then asks the masters for votes, and with a majority takes the slots under a higher epoch.
