simulation:
  too-many-events: "运行到 {{seconds}} 秒时，事件数超过了页面的上限（{{limit, number}} 个）。请缩短时长，或减少节点和流量。"
  too-much-data: "运行到 {{seconds}} 秒时，记录的数据超过了页面的上限（{{limit}} MB）。请缩短时长，或使用更小的值。"
  no-worker: 加载失败或意外退出。请检查网络后重试。
  no-lua: Lua 引擎加载失败。请检查网络后重试。
