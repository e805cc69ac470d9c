title: The semaphore's permits
about: A semaphore's count in Redis, who has each permit and for how long, and who waits. `lock` names it
empty: No permit has been taken yet.
stored: Free permits, in Redis
permits_one: "{{count}} permit"
permits_other: "{{count}} permits"
works: at work
gone: gone, with its permit
taken: taken
free: free
overstays: still at work, with no permit
waits: waits
