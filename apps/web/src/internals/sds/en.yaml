title: Strings (SDS)
lead: A Redis string carries its own length and keeps room to spare. So it can hold any byte, and `APPEND` usually copies only what it adds.
buttons:
  append: Append 8 bytes
  fill: Fill the free space
  outgrow: Outgrow it by a byte
  int: Set a number
  embstr: Set 44 bytes
  raw: Set 45 bytes
encodings:
  int: 64-bit integer
  embstr: up to 44 bytes
  raw: longer, or edited
absent: This key does not exist. SET or APPEND makes it.
otherType: This key holds a {{type}}. SET replaces it with a string.
allocation: one allocation of {{bytes}} B
integer: "There is no SDS: the number lies where the pointer would, lowest byte first."
sharedInteger: "There is no SDS, and this object is shared: Redis makes one for each number from 0 to 9999 when it starts."
binary: "Binary-safe: C's strlen would stop at a zero byte and say {{stop}}. STRLEN reads the header and says {{length}}."
fields:
  lru: last use
  shared: shared
  pointer: the address of buf
parts:
  object: object
  header: header
  content: content
  zero: closing zero
  free: free
  slack: unused
window:
  offset: Show bytes from
  earlier: Earlier
  later: Later
  summary: Summary
growth:
  title: len within alloc, write by write
  tally: "writes that lengthened it: {{lengthenings}} · ▲ reallocations: {{reallocations}}"
  needed: needed
  rule: rule
  wanted: asked for
  alloc: got (alloc)
steps:
  absent: There is no such key, so nothing is allocated.
  otherType: The key holds a {{type}}, not a string.
  rest:
    int: The whole value is one object of 16 bytes.
    embstr: The object and {{length}} B of content share one allocation, with no room to grow.
    raw: The string uses {{length}} of its {{alloc}} B, so it can take {{free}} more without a reallocation.
    full: The string uses all of its {{alloc}} B, so one more byte means a reallocation.
  stored:
    int: The value is a 64-bit integer, so it is kept in the object itself.
    embstr: At {{length}} B the value is short enough to go in the same allocation as its object.
    raw: The {{length}} B get an allocation of their own, which the object points to.
  unpacked:
    int: An `int` has no bytes to edit. Its digits are first written out as a `raw` string.
    embstr: An `embstr` is never edited in place. It is first copied to a `raw` string, in an allocation of its own.
  fits: The string needs {{needed}} B and has room for {{alloc}}. Nothing is allocated.
  outgrown: The string needs {{needed}} B but has room for only {{alloc}}.
  doubled: Redis asks for twice what it needs, {{wanted}} B. The allocator rounds up to a size class, and `alloc` becomes {{alloc}}.
  extended: Past 1 MB Redis asks for only 1 MB more than it needs, {{wanted}} B. The allocator rounds up to a size class, and `alloc` becomes {{alloc}}.
  written: It copies {{bytes}} B to offset {{offset}}. The length is {{length}}, with {{free}} B free.
  padded: It fills a gap of {{padding}} B with zeros, then copies {{bytes}} B to offset {{offset}}. The length is {{length}}.
tour:
  embstr:
    text: Every value has a 16-byte `redisObject`. A short string follows it in the same allocation, as a header, the bytes, and a closing zero for C's functions. That is `embstr`. The header holds `len`, so `STRLEN` counts nothing.
  limit:
    text: 16 bytes of object, 3 of header, 44 of content and the zero make 64, one of the allocator's sizes. With one byte more the string is `raw`, in a second allocation. Step back to compare the two.
  int:
    text: A value that spells a 64-bit integer needs no string at all. The number takes the pointer's place, and `INCR` adds to it with no parsing.
  digit:
    text: The counter holds 12346. `APPEND visits 0` makes that 123460.
    question: What is its encoding then?
    options:
      int: "`int`: it is still a number"
      embstr: "`embstr`: it is short"
      raw: "`raw`"
    answer: Only a `raw` string can be edited, and Redis does not look at the result again. It stays `raw` until a command such as `SET` or `INCR` stores a new value.
  growth:
    text: "`greeting` holds 5 bytes and has no free space. One `APPEND` brings it to 12, and a second adds one more."
    question: How much room does the first `APPEND` leave it with?
    options:
      exact: 12 bytes, just enough
      double: 24 bytes, twice that
      more: More than 24 bytes
    answer: Redis asks for double. The allocator rounds up to a size class, and Redis counts that extra in `alloc` too. The second `APPEND` allocates nothing.
  binary:
    text: A zero byte in the middle would end a C string. Here `len` says where the end is, so a zero is a byte like any other, and a value can be an image or a bitmap.
  large:
    text: "`SETRANGE` past the end pads with zeros. This one takes the string to 3,000,000 bytes."
    question: How much room does Redis ask for?
    options:
      double: Twice what it needs
      megabyte: What it needs, and 1 MB more
    answer: Doubling stops at 1 MB, which bounds the waste. The header has widened to `sdshdr32` so that it can count this far. Select a gap to see its bytes.
