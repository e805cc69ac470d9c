title: The queue, and the data
about: The latest MULTI queue or script, what became of each command, the watched keys, and the data before and after. It takes no options
empty: No transaction has begun yet.
turn: "{{client}}, turn {{turn}}"
queue: MULTI · the queue that Redis keeps
script: EVAL · the script, line by line
dropped: never ran
replies_one: "{{count}} reply"
replies_other: "{{count}} replies"
data: Data
watched: watched
undisturbed: nobody else wrote it
tripped: changed since WATCH
