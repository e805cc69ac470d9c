title: 信号量的许可
about: 信号量在 Redis 里的计数、每个许可在谁手里、还剩多久，以及谁在等。`lock` 指定名称
empty: 还没有人拿到许可。
stored: Redis 里的剩余许可数
permits_other: 共 {{count}} 个许可
works: 正在干活
gone: 带着许可消失了
taken: 已占用
free: 空闲
overstays: 许可没了，还在干活
waits: 等待中
