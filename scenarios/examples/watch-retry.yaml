# Both buyers see the last item. The second EXEC fails, and on its retry that buyer finds none left.
version: 1
title: An optimistic transaction starts over
duration: 10s
apps: { shop: {} }
steps:
  - { app: shop, command: "SET stock 1" }
  - at: 1s
    app: shop
    workers: 2
    do:
      - command: "WATCH stock"
      - { command: "GET stock", as: left }
      - work: 1s
      - if: "$left > 0"
        do:
          - command: "MULTI"
          - command: "DECR stock"
          - { command: "EXEC", as: done }
          - { if: "$done == nil", retry: 5 }
  - { id: end, at: 9s, app: shop, command: "GET stock" }
expect:
  - { event: step.answered, as: done, reply: null, count: 1 }
  - { event: step.retrying, count: 1 }
  - { step: end, reply: 0 }
