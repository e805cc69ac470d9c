title: Histories, by replication id and offset
about: "Each replication id as a line, where it branched, and where each node of a shard stands. Option: `node`, any node of the shard"
fork: branched at {{offset}}
