title: 槽覆盖与多数派
about: 决定某个 `node` 的 `cluster_state` 的两项检查：槽的主节点是否已 FAIL，以及能联系上多少主节点
empty: 这个节点没有槽表。
covered: ✓ 所有槽都有人负责
uncovered: ✗ 有槽无人负责
slots: "{{all}} 个槽中，{{coveredSlots}} 个的主节点未被判 FAIL"
majority: ✓ 能联系上多数主节点
minority: ✗ 联系不上多数主节点
masters: "{{masters}} 个主节点中 {{reachable}} 个正常，需要 {{needed}} 个"
state: "{{viewer}} 的结论："
