title: The lock's hash, and the calls that just ran
about: A lock's hash and TTL, beside the calls of the latest script or command on it. `lock` names it
empty: No script has touched a lock yet.
absent: no such key
owner: "owner: {{name}}"
count: hold count
script: One script from {{app}}, with nothing in between
command: A bare command from {{app}}
call:
  exists: Does anyone have it?
  hexists: Does this owner have it?
  hset: Write the owner's count
  hdel: Remove this owner's field, if it is there
  del: Delete it, whoever has it
  pexpire: Set the TTL
  pttl: How long has it left?
  publish: Tell the waiters
  spublish: Tell the waiters
