title: 偏移量与复制积压缓冲区
question: 从节点掉线了几秒，回来后必须全部重传吗？
steps:
  offsets:
    text: |
      **M** 把写命令连成一条复制流，并给每个字节编号。**偏移量**表示一个节点走到了哪里，现在是 {{head}}。

      **M** 还把最近的字节留在**复制积压缓冲区**里，这是所有从节点共用的一个环。这里环的大小是 256 kB，每秒写入约 20 kB。
  cut:
    text: |
      到 **R2** 的链路在偏移量 {{stuck}} 处断了。**M** 照常写，**R1** 照常收。

      如果只是抖一下，TCP 自己就能补上；这次却超过了 `repl-timeout`（这里设为 2 秒）。
  dropped:
    text: |
      **M** 放弃了这条连接。**R2** 停在原地，它缺的那段越来越长，积压缓冲区这个环也快写满了。
    ask: R2 还没回来，环写满之后会怎样？
    options:
      grows:
        label: 自动扩容，等 R2 回来
        why: M 不会为已断开的从节点保留任何东西，新字节直接覆盖最旧的。
      overwrites:
        label: 新字节覆盖最旧的
        why: 环的大小是固定的，它不关心谁还会回来。
      blocks:
        label: M 暂停写入
        why: 积压缓冲区从不阻塞写入，新字节直接覆盖最旧的。
  healed:
    text: |
      {{away}} 后链路恢复。复制流的开头已被覆盖，环现在从第 {{oldest}} 字节开始，而 **R2** 收到了第 {{stuck}} 字节。
    ask: M 会给 R2 发什么？
    options:
      snapshot:
        label: 发快照，因为有字节被覆盖了
        why: 被覆盖的那些 R2 早就有了，它缺的都还在环里。
      nothing:
        label: 只发今后的写命令
        why: 那样 R2 就永远和 M 不一致了。从节点一个字节也不能跳过。
      gap:
        label: 只发它缺的那一段
        why: 这一段都还在环里。
  continued:
    text: |
      **R2** 发来 `PSYNC <replid> {{wanted}}`，即复制 ID 和它缺的第一个字节。**M** 检查两点：复制 ID 是不是我的？这个字节还在不在环里？

      都满足，于是回复 `CONTINUE`，补发 {{missed}} 字节。这就是**部分重同步**，也叫增量同步。
  caught-up:
    text: |
      链路恢复后 {{recovery}}，**R2** 就回来了，不用 fork，也不用快照。

      环能扛住的断线时长是“大小 ÷ 写入速率”，这里约 13 秒。默认大小只有 1 MB，每秒写 1 MB 的话只够一秒。
  long-outage:
    text: |
      同样是 256 kB 的环、每秒 20 kB 的写入，但这次链路要断 17 秒。
    ask: R2 回来时，M 会给它发什么？
    options:
      gap:
        label: 和刚才一样，补发它缺的那段
        why: 环只装得下约 13 秒的写入，那一段的开头已经被覆盖了。
      what-is-left:
        label: 环里还剩多少就发多少
        why: 命令必须按顺序、一条不少地执行。少一个字节，后面的就都没用了。
      snapshot:
        label: 全部数据的快照
        why: 环只装得下 13 秒的写入，装不下 17 秒。
  lapped:
    text: |
      **R2** 要的是第 {{wanted}} 字节，环却从 {{oldest}} 开始。它的进度条上红色那段已被覆盖，后面的橙色部分再多也接不上，**M** 只能回复 `FULLRESYNC`。
  reloaded:
    text: |
      **R2** 恢复了，数据也没丢，但花了 {{recovery}}，外加一次 fork 和一遍全量传输。

      `INFO stats` 里的 `sync_partial_err` 记录的就是续传被拒的次数。
  small-ring:
    text: |
      还是最初那次 7 秒的断线，只把 `repl-backlog-size` 改成 64 kB。写入仍是每秒约 20 kB。
    ask: R2 会怎么追上来？
    options:
      snapshot:
        label: 全量同步
        why: 7 秒约写入 140 kB，是环的两倍。
      gap:
        label: 和刚才一样，部分重同步
        why: 决定结果的是字节数，不是秒数。7 秒约写入 140 kB，是环的两倍。
  too-small:
    text: |
      **R2** 要第 {{wanted}} 字节，环却从 {{oldest}} 开始。同样的断线，这次就得传快照。

      积压缓冲区按“峰值写入速率 × 要扛住的最长断线时间”估算，再留一倍余量。
twists:
  longer-gap: 断得更久
  smaller-ring: 环更小
answer: |
  从节点重连后是否要全量同步，取决于它缺的数据还在不在复制积压缓冲区里。从节点用 `PSYNC` 带上复制 ID 和下一个要的偏移量；ID 对得上、这个字节也还在环里，主节点就回复 `CONTINUE`，只补发缺的部分，否则全量同步。`repl-backlog-size` 按写入速率乘以断线时长来定。
notes: |
  - 提问：每秒写入 5 MB，要扛住一分钟的断线，积压缓冲区得多大？
  - 积压缓冲区每个主节点一个，留给断线重连的从节点；输出缓冲区则是每个在线的从节点一个。
  - 简化：这里 `repl-timeout` 是 2 秒，默认是 60 秒。Redis 7 用块链表实现这个环，所以实际存的比设定值略多。
  - 记住：偏移量按字节计，缺一个字节就要全量同步。
