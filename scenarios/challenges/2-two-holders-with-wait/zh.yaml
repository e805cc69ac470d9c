title: 开着 WAIT，照样两个持有者
