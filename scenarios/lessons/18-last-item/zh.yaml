title: 最后一件库存
question: 两台服务器，只剩一件库存。锁要做到哪几点？SETNX 够不够？
steps:
  both-read:
    text: |
      数据库里只剩一部手机。商城的两个实例跑着同一段代码：查库存，准备订单，查到的库存大于零就卖出一件。

      应用 1 正在准备订单，应用 2 刚查到库存是 {{seen}}。
    ask: 最后会卖出几部？
    options:
      one:
        label: 一部，应用 1 先到
        why: 先到并不等于占住了库存。应用 2 依据的是应用 1 写入之前读到的值。
      both:
        label: 两部
        why: 各自按自己读到的值判断，而两次读都发生在写之前。
      error:
        label: 一部，应用 2 会报错
        why: 每条语句单独看都合法，数据库并不知道这次写依赖于之前的读。
  oversold:
    text: |
      库存变成了 {{phones}}，超卖了。这是两个进程，`synchronized` 这类本地锁管不着，得有一把双方都看得见的锁。它必须做到：

      - 同一时刻只放一个进来
      - 持有者挂了也能释放
      - 只能由持有者自己解锁
  locked-out:
    text: |
      再来卖最后一台笔记本，这次加锁。`SETNX` 只在 key 不存在时写入，所以应用 1 得到 1，应用 2 得到 0。

      应用 1 接着发了 `EXPIRE`，万一自己挂了，key 会在 {{lease}}后消失。应用 2 不断重试。
  sold-once:
    text: |
      应用 2 的读排到了应用 1 的写之后，查到库存是 {{seen}}，就不卖了。

      第一条做到了。再看第二条：应用 1 马上要用同样的办法获取 `lock:tablets`。
  crashed:
    text: |
      **M** 刚执行完应用 1 的 `SETNX`，应用 1 就被杀掉了，可能是发版，也可能是 OOM。它的代码里写着锁在 {{lease}}后过期。
    ask: 应用 2 什么时候能拿到锁？
    options:
      disconnect:
        label: 应用 1 的连接一断就能拿到
        why: key 并不属于某条连接。
      lease:
        label: 锁过期的时候
        why: TTL 要靠第二条命令来设，而应用 1 没来得及发。
      never:
        label: 永远拿不到
        why: TTL 要靠第二条命令来设，而应用 1 没来得及发。
  stuck:
    text: |
      过了 {{sinceCrash}}，试了 {{tries}} 次，应用 2 放弃了。key 没有 TTL，持有者又已经不在，除非有人手动删掉它，否则平板一台也卖不了。

      单条命令是原子的，两条连在一起就不是了。
  crashed-again:
    text: |
      这次加锁只用一条命令：`SET key owner NX PX ttl`。`NX` 表示不存在才写入，`PX` 是以毫秒计的 TTL。应用 1 在同一时刻被杀掉，连回复都没读到。
    ask: 应用 2 什么时候能拿到锁？
    options:
      lease:
        label: 锁过期的时候
        why: key 和 TTL 是一起写入的。
      disconnect:
        label: 马上，因为应用 1 没收到回复
        why: 命令已经执行了。没人读回复，Redis 也不会撤销它。
      never:
        label: 永远拿不到
        why: 不会再有“key 已写入、TTL 还没设”的空当。
  freed:
    text: |
      key 过期了，应用 2 在崩溃 {{blocked}}后拿到了锁。

      但 TTL 分不清持有者是挂了还是慢了。第三条就坏在这里，下一课再看。
twists:
  one-command: SET NX PX
answer: |
  “查询、判断、扣减”在多个进程之间存在竞态，所以需要分布式锁：互斥，持有者挂了能自动释放，只能由持有者解锁。先 `SETNX` 再 `EXPIRE` 是两条命令，中间一旦崩溃，锁就永不过期。应该用 `SET key owner NX PX ttl`。
notes: |
  - 先问大家：“查询、判断、扣减”的空隙到底在哪里？
  - 只扣一个计数用不着锁：`UPDATE … WHERE stock > 0` 或一段 Lua 就能消除空隙。锁是给一条语句包不住的工作用的。
  - 简化之处：数据库立即应答，等待者每 500 毫秒轮询一次。
  - 要记住：从 Redis 2.6.12 起，`SET` 就支持 `NX` 和 `PX`。
