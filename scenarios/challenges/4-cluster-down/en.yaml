title: Stop the whole cluster
