version: 1
number: 4
lessons: [13, 11]
allow: { faults: [crash], spare: [app1] }
budget: 3
par: 2
goals: [stays-down]
solution:
  steps:
    - { at: 5s, crash: A }
    - { at: 5s, crash: B }
