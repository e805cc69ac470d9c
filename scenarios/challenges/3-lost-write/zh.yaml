title: 不宕机，也丢写入
