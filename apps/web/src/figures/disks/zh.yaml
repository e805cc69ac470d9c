title: 内存与磁盘
about: "两个节点内存里的 key，以及各自的 RDB 和 AOF 能恢复出什么。选项：`nodes`，如 `M R1`"
memory: 内存
rdb: 磁盘：dump.rdb
aof: 磁盘：AOF
no-keys: 没有 key
gone: 随进程消失
no-file: 没有文件
"off": 未开启
unsynced: 尚未 fsync
