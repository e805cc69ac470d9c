title: 让整个集群停摆
