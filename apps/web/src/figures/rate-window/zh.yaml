title: 限流器的窗口
about: 限流器发出的许可如何滑出窗口，以及谁在等。`limiter` 指定名称
empty: 还没有用到限流器。
used: 最近 {{interval}}内已发放
ago: "{{time}}前"
now: 现在
waits: 等待中
