title: 一把锁，两个持有者
