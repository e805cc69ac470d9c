title: 八种类型，各司其职
question: 什么场景用什么类型？它们实际存的又是什么？
steps:
  string:
    text: |
      **String** 可以存任意字节：页面缓存、令牌、计数器。`INCR` 刚把它原子地加到了 {{views}}。

      它最大 512 MB，`SETRANGE` 多写一个字节就被拒绝。实际使用要远小于这个数，大 key 会拖住所有客户端。
  hash:
    text: |
      **Hash** 是字段到值的映射，适合存对象、购物车。

      `HINCRBY` 原地加了两支笔。如果把 JSON 存成 String，就得整个读出、修改、再写回，还会和别人的修改互相覆盖。
  list:
    text: |
      **List** 有序，两端操作都很快，适合任务队列、最新动态。

      `LPUSH` 从左边放入任务，`RPOP` 从右边取走了最早的 `{{reply}}`。换成 `BRPOP`，队列为空时会阻塞等待。
  set:
    text: |
      **Set** 无序、不重复，适合点赞、标签、关注列表。

      Ada 又点了一次赞，`SADD` 什么也没加。`SINTER` 可以求交集，比如共同好友。
  sorted-set:
    text: |
      **ZSet**（有序集合）给每个成员一个分数，并始终按分数排好，适合排行榜，或者用时间做分数的延迟队列。

      Grace 加了 200 分，升到第一。读的时候无需再排序。
  bitmap:
    text: |
      **Bitmap** 就是按位使用的 String。这里第 *n* 位表示用户 7 在第 *n* 天（从 0 数起）是否签到。

      一个月只占 {{bitmapBytes}} 字节，`BITCOUNT` 就能数出签到天数。
    ask: HyperLogLog 能估算不重复元素的个数。接下来用它统计 10000 个访客，它会有多大？
    options:
      grows:
        label: 约 90 KB，和这些名字一样大
        why: 它不存名字，只留下哈希值的一点痕迹。
      fixed:
        label: 12 KB，十亿访客也是这么大
        why: 不管来多少人，都是 16384 个 6 位的寄存器。
      counter:
        label: 8 字节，一个计数器
        why: 计数器分不清新访客和回头客。
  hyperloglog:
    text: |
      **HyperLogLog** 用来做去重计数（UV），最多占 {{sketchBytes}} 字节。访客的哈希值在众多寄存器中选中一个，寄存器记下见过的最长连续 0；越长，说明人越多。

      `PFCOUNT` 估出 `{{estimate}}`，标准误差 0.81%。但它说不出谁来过。
    ask: 最后用 `GEOADD` 存入四家店的经纬度。`TYPE shops` 会返回什么？
    options:
      geo:
        label: geo
        why: 没有这种类型，GEO 命令操作的是 ZSet。
      hash:
        label: hash
        why: GeoHash 和 Redis 的 Hash 无关，它是一个用作分数的整数。
      zset:
        label: zset
        why: 每个位置被编码成一个整数，用作分数。
  geo:
    text: |
      **GEO** 就是以 52 位 **GeoHash** 为分数的 ZSet：把地图按东西、南北交替对半分，各分 26 次，每次选择记一位。

      于是一个格子就是一段连续的分数。`GEOSEARCH` 取出所在格子和周围八格，再逐个核对距离。
  your-turn:
    text: |
      一个 key 只有一种类型，用错命令会得到 `WRONGTYPE`。轮到你了：**[在这份数据上打开控制台](#/sandbox?from=lessons/30-data-types&at=9000&tool=console)**，试试下面几条。

      - `TYPE visitors` 和 `GET signin:7`
      - `ZRANGE shops 0 -1 WITHSCORES`
      - `GEODIST shops Tiananmen Haidian km`
      - `OBJECT ENCODING cart:7`
twists:
  console: 自由控制台
answer: |
  String 做缓存和计数（最大 512 MB），Hash 存对象，List 做队列，Set 做去重和集合运算，ZSet 做排行榜。Bitmap 和 HyperLogLog 本质是 String：前者每个 id 占一位，后者用 12 KB 估算基数。GEO 是以 GeoHash 为分数的 ZSet。
notes: |
  - 每一步之前先说场景，让大家选类型。
  - 提问：统计日活有哪三种做法？Set（精确但占内存）、Bitmap（精确，要求 id 是紧凑的整数）、HyperLogLog（近似，12 KB）。
  - 图里画的是值的含义，不是内存中的编码。本课不涉及 Stream。
  - 记住：八种用法，其实只有五种类型。Bitmap 和 HyperLogLog 是 String，GEO 是 ZSet。
