title: Memory beside disk
about: "Two nodes' keys in memory, and what each one's snapshot and AOF would restore. Option: `nodes`, such as `M R1`"
memory: Memory
rdb: "Disk: dump.rdb"
aof: "Disk: AOF"
no-keys: no keys
gone: gone with the process
no-file: no file
"off": turned off
unsynced: not yet fsynced
