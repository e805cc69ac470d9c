title: Which keys changed node
about: Each master's keys, in the colour of the master that first had them, and the share that has changed node. It takes no options
empty: No key has been written yet.
moved: "{{moved}} of {{total}} keys changed node ({{percent}}%)"
traffic: "Requests: {{requests}} · redirected: {{redirects}} · failed: {{failures}}"
slots_one: "{{count}} slot"
slots_other: "{{count}} slots"
stayed: stayed
left: was here
came: came, in its old node's colour
