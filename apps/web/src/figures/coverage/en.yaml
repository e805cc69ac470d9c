title: Coverage and majority
about: "The two tests behind one `node`'s `cluster_state`: slots whose owner has not failed, and masters within reach"
empty: This node has no slot table.
covered: ✓ Every slot is covered
uncovered: ✗ Slots are uncovered
slots: "{{coveredSlots}} of {{all}} have an owner that is not FAIL"
majority: ✓ A majority is in reach
minority: ✗ No majority in reach
masters: "{{reachable}} of {{masters}} masters unsuspected; {{needed}} needed"
state: "{{viewer}} concludes"
