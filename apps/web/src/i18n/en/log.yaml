log:
  lines: Log lines
  host: Host
  all-hosts: All hosts
  kind: Kind
  level: Level
  search: Search the log
  save: Save as text
  saving: Saving…
  count_one: "{{count, number}} line"
  count_other: "{{count, number}} lines"
  searching: Searching…
  none: No line matches. Try a level that shows more, or clear the search.
  kinds:
    all: All kinds
    faults: Steps and faults
    cluster: Cluster
    sentinel: Sentinel
    replication: Replication
    persistence: Persistence
    locks: Locks
    client: Client
    data: Commands and keys
    network: Messages
  levels:
    warning: Warnings
    notice: Notices
    debug: Details
    command: Every command
    message: Every message
