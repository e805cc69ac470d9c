title: Whose lock the key holds
about: A lock's key over time, coloured by who wrote it, above what each app believes that it is doing. Takes `lock`.
empty: No task has asked for a lock yet.
key: In Redis
absent: no key
no-ttl: no TTL
inside: inside
waiting: waits
frozen: paused
crashed: crashed
expired: "{{app}}'s key expired"
released: "{{app}} deleted its own key"
stolen: "{{by}} deleted {{app}}'s key"
crowded: "{{tasks}} are inside at once"
