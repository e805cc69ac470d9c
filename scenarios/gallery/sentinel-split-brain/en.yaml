title: Split-brain under Sentinel
question: Two masters, and both take writes. Whose survive?
steps:
  rift:
    text: |
      **M**, one Sentinel and App 1 are cut off from the rest. App 1 goes on counting likes, and **M** goes on saying yes.
  two-masters:
    text: |
      The other two Sentinels are a majority, and have promoted **{{chosen}}**.

      Nothing fences **M**. Unlike a cluster's master, it never finds out that it is alone.
  healed:
    text: |
      The network heals. **M** has counted to {{oldCount}}, and **{{chosen}}** has {{newCount}}.
  lost:
    text: |
      **M** stayed a master for another {{lingered}}. Then a Sentinel demoted it, and it replaced its data with **{{chosen}}**'s.

      The old master does not overwrite the new. It is the other way round.
  refused:
    text: |
      With `min-replicas-to-write 1` and a maximum lag of 2 s, **M** began to answer NOREPLICAS once its replicas had gone quiet.

      It stopped at {{oldCount}}, where **{{chosen}}** has {{newCount}}.
  fewer-lost:
    text: |
      The writes of those first seconds are still lost. The setting bounds the loss; it does not prevent it.
twists:
  min-replicas: With min-replicas-to-write
answer: |
  Sentinel never fences the old master, so it takes writes for the whole partition, and loses them all when it is demoted. `min-replicas-to-write` limits that to the first few seconds.
