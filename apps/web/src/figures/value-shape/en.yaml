title: The shape of a value
about: The start of a key's value, drawn as its type (also bitmap, HyperLogLog and geo), with the latest commands on it. Takes `key`
empty: The key has not been written yet.
left: left, the head
right: right, the tail
sparse: This HyperLogLog is still small, and keeps its registers as runs.
registers: The first {{shown}} of 16,384 registers. The tallest here holds {{highest}}.
cell: The scores share their first {{shared}} bits, which name this square. The next four pick a part of it.
