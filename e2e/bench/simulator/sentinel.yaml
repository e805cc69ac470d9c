# A master, two replicas and three Sentinels with nothing to do but watch.
version: 1
topology: { kind: sentinel, replicas: 2, sentinels: 3 }
duration: 10min
