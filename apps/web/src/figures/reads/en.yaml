title: What each node held, and who served the read
about: A row for each GET of one key, with what each node held, who answered, and how stale that was. Takes `key` and `app`
empty: Nothing has been written yet.
master: master
replica: replica
legend: The filled value was served
write: "{{node}} takes a write:"
fresh: "{{app}}: fresh"
stale: "{{app}}: stale by {{age}}"
