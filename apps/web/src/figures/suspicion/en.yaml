title: Who suspects whom
about: Each cluster node's wait for one `node` against the node timeout, and the masters' reports that it holds against the majority
empty: No cluster node has been kept waiting yet.
subject: What each node has against {{suspect}}
wait: Unanswered ping, against the timeout
reports: "Reports: {{needed}} of {{masters}} masters needed"
verdict: Its view
no-ping: No ping waiting
healthy: Healthy
told: told by {{toldBy}}
