# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: A limiter grants two permits a second
topology: { kind: standalone }
duration: 5s
apps:
  app1: {}
  app2: {}
steps:
  - { at: 1s, app: app1, limiter: api, rate: 2, per: 1s, workers: 5 }
  - { id: impatient, at: 1500ms, app: app2, limiter: api, rate: 2, per: 1s, wait: 0s }
expect:
  - { event: limiter.granted, count: 2, before: { event: step.fired, step: impatient } }
  - { event: limiter.gave-up, app: app2 }
  - { event: limiter.granted, count: 5 }
