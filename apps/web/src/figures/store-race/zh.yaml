title: 谁在什么时候读了、写了
about: 各应用对存储中一个值的读写，以及它们的锁、停顿和 fencing token。选项 `store` 是 `db.stock` 这样的路径。
empty: 这个场景里没有这个存储项。
token: token {{token}}
highest: token {{highest}}
store-read: 读到 {{value}}
store-written: 写入
store-written_stale: 按过时的值写入
store-refused: 被拒绝
step-skipped: 不再写入
hold-began: 拿到锁
hold-ended: 解锁
lock-waiting: 等锁
key-expired: 它的锁过期
app-frozen: 停顿
app-thawed: 醒来
app-crashed: 崩溃
