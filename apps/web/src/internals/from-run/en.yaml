link:
  text: Inside
  label: Inside {{name}}, as {{node}} holds it
  in-memory: See it in memory
playing: Playing the run to {{moment}}, to take {{name}} from {{node}}…
origin:
  label: Where this key came from
  master: master {{node}}
  replica: replica {{node}}
  sandbox: As {{node}} held it at {{moment}} in your sandbox.
  lesson: As {{node}} held it at {{moment}} in the lesson.
  copy: Commands here work on a copy, and do not change that run.
  writable-copy: Commands here work on a writable copy, and do not change that run.
  expired: It was past its expiry, but not yet deleted. The first command that looks for it here deletes it.
back:
  sandbox: Back to the sandbox
  lesson: To the lesson
problem:
  bad-address: This address does not name a run, a node, a key and a moment. It may have been cut short.
  no-work: This key is from a sandbox run that this browser does not have. To show someone a key, share the sandbox's link, and let them open the key from there.
  no-scenario: The scenario that this address names cannot be played.
  absent: "{{node}} does not have {{name}} at {{moment}}."
further:
  title: Look inside
  sds: A string's bytes and its spare room
  encodings: How small hashes, lists and sets are packed
  dictionary: The hash table that holds the keys
  skip-list: How a large sorted set finds a rank
  timing-wheel: The timing wheel where renewals wait
  event-loop: The event loop, which runs one command at a time
