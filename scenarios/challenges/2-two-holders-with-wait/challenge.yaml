version: 1
number: 2
lessons: [27, 12]
allow: { faults: [crash, link], spare: [app1, app2] }
budget: 5
par: 3
goals: [two-holders]
solution:
  steps:
    - { at: 4s, cut: [B, B2] }
    - { at: 7s, crash: B }
    - { at: 7s, crash: B1 }
