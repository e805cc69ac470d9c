version: 1
number: 1
lessons: [27, 12]
allow: { faults: [crash, link], spare: [app1, app2] }
budget: 4
par: 2
goals: [two-holders]
solution:
  steps:
    - { at: 4s, cut: [B, B1] }
    - { at: 6s, crash: B }
