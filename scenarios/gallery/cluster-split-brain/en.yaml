title: Split-brain in a cluster
question: A master is cut off with its client. What becomes of their writes?
steps:
  rift:
    text: |
      App 1 counts likes on **B**. Now the two are cut off from everyone else.

      **B** answers before it replicates, so it goes on saying yes.
  minority:
    text: |
      After {{writable}}, **B** finds that it cannot reach a majority, and refuses with CLUSTERDOWN. It has counted to {{oldCount}}.

      The stage shows what **B** believes: that it is the others who have gone quiet.
  healed:
    text: |
      The majority has elected **B1**, whose count is {{newCount}}. **B** has {{oldCount}}.

      Now the network heals, with two masters for the same slots.
  lost:
    text: |
      The higher epoch wins. **B** became a replica, threw its data away and loaded **B1**'s. Nothing is merged: the count is {{newCount}} again.
twists: {}
answer: |
  An isolated master takes writes for somewhat longer than the node timeout. If the majority replaces it, they are all lost when it rejoins. A shorter timeout narrows that window, and cannot close it.
