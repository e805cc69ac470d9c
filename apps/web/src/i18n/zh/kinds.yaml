tool:
  kind: 同步对象
  kinds:
    reentrant: 可重入锁
    fair: 公平锁
    read: 读锁
    write: 写锁
    fenced: Fenced 锁
    spin: 自旋锁
    setnx-expire: 手写：SETNX 再 EXPIRE
    set-nx-px: 手写：SET NX PX
    set-nx-px-del: 手写：SET NX PX，校验后删除
    redlock: 红锁 RedLock
    multi: 联锁 MultiLock
    semaphore: 信号量
    latch: 倒计时闭锁
    limiter: 限流器
  name: 名称
  names: 锁名，用逗号分隔
  name-needed: 请填写名称。
  permits: 许可数
  count: 计数
  rate: 许可数
  per: 时间窗口
  no-lease: 无
  usual-lease: "30"
  set-count: 设置计数
  count-down: 计数减一
act:
  take-lock_semaphore: 获取许可
  take-lock_limiter: 获取许可
  take-lock_latch: 等待归零
hands:
  lock_semaphore: 获取 {{lock}} 的许可
  lock_limiter: 获取 {{lock}} 的许可
  lock_latch: 等待 {{lock}} 归零
kind:
  word:
    fair: 公平锁
    read: 读锁
    write: 写锁
    fenced: fenced
    setnx-expire: SETNX
    set-nx-px: SET NX
    set-nx-px-del: SET NX
    spin: 自旋锁
    redlock: 红锁
    multi: 联锁
    semaphore: 信号量
    latch: 闭锁
    limiter: 限流器
  part:
    read: "{{lock}} 的读锁"
    write: "{{lock}} 的写锁"
    node: "{{node}} 上的 {{lock}}"
  place: 排在第 {{place}} 位
  behind-readers_other: 等待 {{count}} 个读者
  readers_other: 共 {{count}} 个读者
  token: token {{token}} · {{lock}}
  nodes: 持有 {{nodes}}
  permits: 已用 {{used}}/{{permits}}
  latch:
    set: 计数 {{left}} · {{name}}
    counted-down: 计数 {{left}} · {{name}}
    waiting: 等待中，计数 {{left}}
    passed: 已通过 {{name}}
    gave-up: 不再等待 {{name}}
  limiter:
    waiting: "{{waits}} 个在等，已放行 {{grants}} 次"
    granted: 已放行 {{grants}} 次 · {{name}}
    gave-up: 被 {{name}} 拒绝
app:
  working: 工作中，未持锁
  waiting_fair: 排队等待
  waiting_read: 等待写者
  waiting_spin: 轮询 {{lock}}
  waiting_setnx-expire: 轮询 {{lock}}
  waiting_set-nx-px: 轮询 {{lock}}
  waiting_set-nx-px-del: 轮询 {{lock}}
  waiting_redlock: 轮询，争取多数节点
  waiting_semaphore: 等待许可
  abandoned_semaphore: 任务已结束，许可未归还
check:
  mutual-exclusion:
    holds_shared: 持有者从未超额
    broken_shared: 同时持有者过多
  fencing-order:
    broken: token 没有递增
violation:
  progress_deadlock: 死锁：{{cycle}} 的持有者自己也在等锁，{{apps}} 会永远等下去。
  fencing-order: "{{earlier}} 已经拿到过 {{lock}} 的 token {{earlierToken}}，之后 {{app}} 却拿到了 token {{token}}。"
why:
  part:
    counter: 计数器为什么倒退了
    held: 各自持有什么
    awaited: 各自在等什么
step:
  lock_fair: "{{app}} 获取公平锁 {{lock}}，持有 {{time}}"
  lock_read: "{{app}} 获取 {{lock}} 的读锁，持有 {{time}}"
  lock_write: "{{app}} 获取 {{lock}} 的写锁，持有 {{time}}"
  lock_fenced: "{{app}} 获取 fenced 锁 {{lock}}，持有 {{time}}"
  lock_spin: "{{app}} 获取自旋锁 {{lock}}，持有 {{time}}"
  lock_redlock: "{{app}} 获取红锁 {{lock}}，持有 {{time}}"
  lock_semaphore: "{{app}} 获取 {{lock}} 的许可，持有 {{time}}"
  latch:
    set: "{{app}} 把闭锁 {{latch}} 设为 {{to}}"
    count-down: "{{app}} 把 {{latch}} 的计数减一"
    await: "{{app}} 等待闭锁 {{latch}}"
  limiter: "{{app}} 向 {{limiter}} 申请许可（每 {{time}} {{rate}} 个）"
timeline:
  hold_fair: 持有公平锁
  hold_read: 持有读锁
  hold_write: 持有写锁
  hold_fenced: token {{token}}
  hold_spin: 持有自旋锁
  hold_redlock: 持有多数节点
  hold_semaphore: 持有许可
  hold-named: 持有 {{lock}}
  hold-several: 持有 {{total}} 把锁
  hold-all: 持有 {{locks}}
  wait_fair: 排队
  wait_read: 等待读锁
  wait_write: 等待写锁
  wait_spin: 轮询
  wait_redlock: 轮询
  wait_semaphore: 等待许可
  wait-for: 等待 {{name}}
  count: 计数 {{left}}
  fencing: Fencing
  stale-token: token {{earlierToken}} 之后是 {{token}}
event:
  step-fired_latch: 步骤 {{step}}：业务代码使用闭锁
  step-fired_limiter: 步骤 {{step}}：业务代码向限流器申请许可
  hold-began_fenced: "{{app}} 持有 {{lock}}，凭 token {{token}} 开始工作"
  hold-began_redlock: "{{app}} 在多数节点上持有 {{lock}}，开始工作"
  lock-acquired_semaphore: "{{app}} 拿到 {{lock}} 的一个许可"
  lock-waiting_read: "{{app}} 没拿到 {{lock}}，开始等待"
  lock-waiting_write: "{{app}} 没拿到 {{lock}}，开始等待"
  lock-waiting_fair: "{{app}} 排队等待 {{lock}}"
  lock-waiting_semaphore: "{{app}} 发现 {{lock}} 没有空闲的许可，开始等待"
  lock-waiting_redlock: "{{app}} 发现 {{lock}} 被占用"
  lock-woken_poll: "{{app}} 稍作停顿，再试一次"
  lock-released_semaphore: "{{app}} 归还了 {{lock}} 的许可"
  latch-set: "{{app}} 请求设置闭锁 {{latch}}，现在计数为 {{count}}"
  latch-counted-down: "{{app}} 把 {{latch}} 的计数减一，现在为 {{count}}"
  latch-waiting: "{{app}} 等待闭锁 {{latch}}，计数为 {{count}}"
  latch-passed: "{{app}} 发现闭锁 {{latch}} 已打开，继续执行"
  latch-gave-up: "{{app}} 不再等待闭锁 {{latch}}"
  limiter-waiting: "{{app}} 发现 {{limiter}} 的额度已用完，开始等待"
  limiter-granted: "{{app}} 从限流器 {{limiter}} 拿到一个许可"
  limiter-gave-up: "{{app}} 没有从限流器 {{limiter}} 拿到许可"
lua:
  operation:
    lock:
      leave: 退出队列
caption:
  lock:
    leave: 退出队列
  semaphore:
    acquire: 获取许可
    release: 归还许可
    query: 查询许可数
    configure: 设置许可数
  latch:
    count-down: 计数减一
    await: 打开了吗？
    query: 读取计数
    configure: 设置计数
  rate:
    acquire: 获取许可
    release: 归还许可
    query: 查询许可数
    configure: 设置速率
  token: token {{token}}
  none-free: 没有空闲许可
  permit-message: 有空闲许可
  latch-message: 闭锁有变化
meaning:
  lock:
    leave: Lua 脚本：把这个持有者移出公平锁的队列；如果锁空闲，就唤醒下一位。
  semaphore:
    acquire: Lua 脚本：有空闲许可就取走一个，并回复是否成功、还剩几个。
    release: Lua 脚本：归还许可，并发布空闲许可的数量。
    query: 查询还有几个空闲许可。
    configure: Lua 脚本：设置许可数；信号量已存在则不变。
  latch:
    count-down: Lua 脚本：计数减一；减到零就删除 key 并通知等待者。
    await: 等待者读取计数。key 不存在就表示闭锁已打开。
    query: 查询闭锁的计数。
    configure: Lua 脚本：设置计数；闭锁已有计数则不变。
  rate:
    acquire: Lua 脚本：清除已滑出时间窗口的记录；额度允许就记下这次放行，否则回复要等多久。
    release: Lua 脚本：撤回一次没有用上的放行。
    query: 查询当前时间窗口还剩几个许可。
    configure: Lua 脚本：设置速率；限流器已有速率则不变。
  permit-message: 有许可空出来了。这只是提示，{{to}} 仍要去争抢。
  latch-message: 闭锁已打开或被重新设置，{{to}} 会再读一次计数。
