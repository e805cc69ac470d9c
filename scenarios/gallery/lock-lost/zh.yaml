title: 故障转移中丢失的锁
question: 两个客户端能同时持有一把 Redis 锁吗？
steps:
  granted:
    text: |
      **B** 把锁给了应用 1。它到 **B1** 的链路是断的，从节点并不知情，而应用 1 关闭了 WAIT 检查。
  promoted:
    text: |
      **B** 崩溃了，**B1** 接替了它，里面并没有这把锁。应用 1 还在干活。
  two-holders:
    text: |
      应用 2 向 **B1** 加锁，**B1** 看到锁是空闲的。于是有了两个持有者，而且都是当时的主节点批准的。
  told:
    text: |
      {{unaware}}后，应用 1 续期时才发现锁没了，`hold.signal` 随之触发。在此之前，它无从得知。
  withheld:
    text: |
      同样的故障，这次按默认设置开启 WAIT 检查。**B** 写入了锁，但没有从节点确认，所以应用 1 还没有得到肯定的答复。
  one-holder:
    text: |
      始终只有一个持有者。

      WAIT 只是缩小了窗口，并没有关上它：有两个从节点时，没收到写入的那个仍可能被提升。
twists:
  wait-on: 开启 WAIT 检查
answer: |
  复制是异步的，还没到达从节点的锁在故障转移后就没了。WAIT 能降低概率；要真正安全，得靠受保护的资源去校验 fencing token。
