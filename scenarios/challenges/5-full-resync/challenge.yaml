version: 1
number: 5
lessons: [8, 7]
allow: { faults: [link], longestFaultMs: 5000 }
budget: 2
par: 1
goals: [full]
solution:
  steps:
    - { at: 23s, cut: [M, R1], for: 5s }
