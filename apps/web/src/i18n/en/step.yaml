step:
  for: "{{what}}, for {{time}}"
  comma: ", "
  node-command: "{{node}}> {{command}}"
  app-command: "{{app}} sends {{command}}"
  lock: "{{app}} takes {{lock}} for {{time}}"
  lock-do: "{{app}} takes {{lock}}: {{entries}}"
  do: "{{app}}: {{entries}}"
  then: "; "
  entry:
    if: if {{condition}}, {{what}}
    work: work {{time}}
    read: read {{store}}
    write: write {{store}}
    lock: take {{lock}}
    retry: start over
  traffic_one: "{{app}} reads and writes {{count}} key"
  traffic_other: "{{app}} reads and writes {{count}} keys"
  migrate_one: Move slot {{slots}} to {{node}}
  migrate_other: Move slots {{slots}} to {{node}}
  crash: Crash {{host}}
  restart:
    kept: Restart {{host}}
    power-cut: Restart {{host}} after a power cut
    lost: Restart {{host}} with its disk lost
  freeze: Freeze {{host}}
  thaw: Thaw {{host}}
  partition: Cut off {{groups}} from the rest
  cut: Cut {{link}}
  heal: Heal {{link}}
  heal-all: Heal every link
  slow: Slow {{link}} to {{time}}
  skew-ahead: Set the clock of {{host}} {{time}} ahead
  skew-back: Set the clock of {{host}} {{time}} back
  join: Add node {{host}}
  join-replica: Add {{host}} as a replica of {{master}}
  launch: Launch {{host}}
