version: 1
number: 3
lessons: [17, 14]
allow: { faults: [freeze, link, partition] }
budget: 3
par: 1
goals: [lost]
solution:
  steps:
    - { at: 5s, partition: [[M, app1]], for: 20s }
