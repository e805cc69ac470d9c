scenario:
  version: 1
  topology: { kind: standalone }
  duration: 10s
  apps: { app1: {} }
  steps:
    - { id: login, at: 1s, app: app1, command: "SET session ada EX 60" }
    - { id: update, at: 4s, app: app1, command: "SET session grace" }
    - { id: look, at: 7s, app: app1, command: "TTL session" }
  expect:
    - { id: ttl-is-gone, step: look, reply: -1 }
  variants:
    keep:
      steps:
        - { id: update, command: "SET session grace KEEPTTL" }
      expect:
        - { step: look, reply: 54 }

lesson:
  version: 1
  values:
    ttl: { of: { event: step.answered, step: look }, field: reply }
    opening: { of: { event: step.answered }, field: argv, first: true }
    gap: { from: { event: step.fired, step: login }, to: { event: step.fired, step: look } }
    later: { count: { event: step.answered }, after: { event: step.answered } }
    total: { sum: { event: step.answered, step: look }, field: reply }
    lost: { violated: lost-write, field: writes }
  steps:
    - id: written
      pause: { event: step.answered, step: login, delay: 1s }
      inspect: M
      figure: { name: expiry, node: M }
      predict: { options: [kept, gone], answer: gone, claim: ttl-is-gone }
    - { id: overwritten, pause: { event: step.fired, nth: 2 }, figure: crc16 }
    - { id: over, pause: end }
  twists:
    - id: keep
      from: { event: step.fired, step: update }
      typedKey: session
      refutes: true
      steps:
        - { id: still-counting, pause: { event: step.answered, step: look } }

en:
  title: The session that never expired
  question: Does a key keep its TTL when you overwrite it?
  belief: A TTL belongs to the key's name.
  notes: Ask who has met this in production.
  steps:
    written:
      text: "**M** has run `{{opening}}`."
      ask: It is about to `SET` the key again. What happens to the TTL?
      options:
        kept: { label: It keeps counting down, why: "`SET` replaces the key." }
        gone: { label: It is removed, why: A plain `SET` clears it. }
    overwritten: { text: Now it asks. }
    over: { text: "After {{gap}} and {{later}} more commands, `TTL` answers `{{ttl}}`." }
    still-counting: { text: "With `KEEPTTL`, it answers `{{ttl}}`." }
  twists: { keep: With KEEPTTL }
  answer: Pass `EX` again, or `KEEPTTL`.

zh:
  title: 永不过期的会话
  question: 覆盖一个键之后，它的 TTL 还在吗？
  belief: TTL 跟着键名走。
  notes: 问问谁在生产环境遇到过。
  steps:
    written:
      text: "**M** 执行了 `{{opening}}`。"
      ask: 马上要再次 `SET` 这个键，TTL 会怎样？
      options:
        kept: { label: 继续倒计时, why: "`SET` 会替换整个键。" }
        gone: { label: 被清除, why: 普通的 `SET` 会清除它。 }
    overwritten: { text: 现在来查一下。 }
    over: { text: "过了 {{gap}}，又执行 {{later}} 条命令，`TTL` 返回 `{{ttl}}`。" }
    still-counting: { text: "加上 `KEEPTTL`，返回 `{{ttl}}`。" }
  twists: { keep: 加上 KEEPTTL }
  answer: 再传一次 `EX`，或者用 `KEEPTTL`。
