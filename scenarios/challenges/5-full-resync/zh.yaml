title: 逼出一次全量同步
