title: Compact encodings
lead: A pointer takes 8 bytes, more than many values do. So Redis packs small collections into one block of bytes, and gives that up when they grow. Choose a key, or name one in a command, to see its real bytes.
absent: no such key
bytes: "{{bytes, number}} B"
bytes-before: "{{bytes, number}} B before"
bytes-now: "{{bytes, number}} B now"
per-item: "{{bytes}} B an item"
more: "{{more, number}} more"
in-view: "{{first}}–{{last}} of {{total}}"
fold: Fold the data
earlier: Show earlier entries
later: Show later entries
node: node {{index}}
inside: The listpack in node {{index}}
up-to: up to {{most}}
buttons:
  add: Add one
  find: Find one
  remove: Remove one
  insert: Insert mid-list
  fill: Fill to the limit
  outgrow: Add a big one
  cascade: Cascading update
gauges:
  entries: Members
  fields: Fields
  longest: Longest, bytes
  non-integers: Non-integers
  no-setting: integers only
  full: full
  over: over
panels:
  listpack:
    name: Listpack
    note: The store's own bytes
  ziplist:
    name: Ziplist
    note: A model. Redis 7 no longer uses it
  quicklist:
    name: Quicklist
    note: The store's own chain of listpacks
  linked:
    name: Linked list
    note: A model. Redis replaced it in 3.2. An item takes a 24 B link, a 16 B object and its string
  intset:
    name: Intset
    note: The store's own bytes, sorted, low byte first
converted:
  entries: It was converted when it had more entries than the limit.
  longest: It was converted when it was given a string longer than the limit.
  non-integers: It was converted when it was given a member that is not a 64-bit integer.
not-compact:
  too-big: There is no way back. Removing entries will not pack it again.
  would-fit: It is within both limits now, but there is no way back. Only building it anew, as `RESTORE` or a restart does, would pack it again.
  string: This key holds a string, which has encodings of its own.
  none: Nothing to draw yet. Make a key with `HSET`, `ZADD`, `RPUSH` or `SADD`.
go-to:
  dictionary: See how a dictionary works →
  skip-list: See how a skip list works →
  sds: See how a string is kept →
rest:
  listpack: These entries take {{bytes, number}} bytes in the listpack and {{modelBytes, number}} in the ziplist. A `backlen` counts its own entry's encoding and data. A `prevlen` counts the whole entry before.
  quicklist: The quicklist pays for pointers once a node. The linked list pays for them once an item.
  intset: "Every member takes {{bits}} bits, so any one can be reached by arithmetic. In all: {{bytes, number}} bytes."
  converted: This key's encoding is `{{encoding}}`. It takes more memory, and finds a member without walking past the others.
  none: The figure follows the key of the last command.
steps:
  scan:
    found: "A listpack has no index, so the search walks from the start. It finds the name at entry {{index}}. Names compared: {{comparedCount}}."
    missed: "A listpack has no index, so the search walks all of it to learn that the name is not there. Names compared: {{comparedCount}}."
  splice:
    insert: The listpack makes room at entry {{index}} and writes the pair. Later bytes move along, but no other entry is rewritten.
    delete: The listpack closes up over the pair at entry {{index}}. No other entry is rewritten.
    replace: The listpack replaces entry {{index}}, and is done. Each `backlen` describes its own entry, so no other has to change.
  zip-insert: The ziplist writes {{bytes}} bytes as entry {{index}}, starting with the size of the entry before.
  zip-delete: The ziplist cuts out what was at entry {{index}}. Whatever follows has a new neighbour.
  zip-prevlen:
    grows: "Entry {{index}} must record {{previousBytes}}, and one byte holds 253 at most. Its `prevlen` grows to 5 bytes and the entry to {{bytes}}, which any entry after it must now record."
    shrinks: Entry {{index}} now follows {{previousBytes}} bytes, so its `prevlen` shrinks to one byte and the entry to {{bytes}}.
    fits: Entry {{index}} records {{previousBytes}} in the `prevlen` that it has. Its size is the same, so the update stops here.
    stays-wide: One byte would hold {{previousBytes}}, but entry {{index}} keeps all five, so that the update stops here.
  node-put: Node {{node}} has room, so the item goes into its listpack.
  node-new: No node at that place has room, so the item starts a new one, node {{node}}.
  node-split: The item belongs in the middle of a full node, which splits. The item and one part become node {{node}}.
  node-merge: After a split, neighbours that fit in one listpack merge. Two have become node {{node}}.
  list-insert: The linked list allocates {{itemBytes}} bytes for the same item, and links it in at index {{index}}.
  list-set: Both lists replace the item at index {{index}}. The node does not split, even if it is now over its limit.
  list-remove: Both lists drop items from index {{index}} on. An empty node is freed, but small ones are not merged.
  list-remove-equal: Both lists drop the items that match. An empty node is freed, but small ones are not merged.
  probe:
    less: "Indexes {{low}} to {{high}} are left. The middle one holds {{other}}, and {{item}} is less: keep the left part."
    more: "Indexes {{low}} to {{high}} are left. The middle one holds {{other}}, and {{item}} is greater: keep the right part."
    equal: "Indexes {{low}} to {{high}} are left. The middle one holds {{item}}: found, at index {{index}}."
  missing: Nothing is left to search. {{item}} is not a member, and would belong at index {{index}}.
  beyond: "{{item}} lies beyond the first or last member, so it is not here, and no search is needed."
  too-wide: "{{item}} does not fit in {{bits}} bits, so it cannot be a member, and no search is needed."
  upgrade: "Upgrade: every member is written again in {{bits}} bits, to make way for {{item}}."
  add: "{{item}} is written at index {{index}}. Any greater members move up one place."
  delete: "{{item}} is removed, and any greater members move down. The width stays {{bits}} bits: an intset never narrows."
  convert:
    entries: "Too many entries: all are copied into a `{{encoding}}`. The value goes from {{fromBytes, number}} to {{toBytes, number}} bytes."
    longest: "A string is too long: all entries are copied into a `{{encoding}}`. The value goes from {{fromBytes, number}} to {{toBytes, number}} bytes."
    non-integers: "That is no 64-bit integer: all members are copied into a `{{encoding}}`. The value goes from {{fromBytes, number}} to {{toBytes, number}} bytes."
tour:
  listpack:
    text: A small hash is no hash table. It is a listpack, one block in which fields (blue) and values (green) take turns. An entry is its encoding, its data, and a `backlen` for walking backwards. `36` is so small that it fits in the encoding byte.
  ziplist:
    text: Before Redis 7 this was a ziplist, whose entries start with the size of the one before. That `prevlen` is one byte up to 253, and five from 254. We raise the 64-byte limit, and store four strings whose entries take 251 bytes each.
  cascade:
    text: The value `x`, just before those four entries, becomes 260 bytes long.
    question: How many of the four entries change size in the ziplist?
    options:
      none: None
      next: Only the next one
      all: All four
    answer: The first needs a five-byte `prevlen`, which takes it from 251 to 255 bytes. So the second needs one too, and so on. That is the cascading update. No listpack entry describes another, so a listpack has none.
  quicklist:
    text: A list can be long, and changing one huge block is slow. So a list is a chain of listpacks, normally 8 kB each, here 4 items. Watch nodes fill, then one split and merge. The old linked list pays for pointers on every item.
  intset:
    text: A small set of integers is an intset, a sorted array whose members are all the same width. So it can be searched by halving.
  upgrade:
    text: These members take 16 bits each, which hold up to 32,767. Now we add 70,000.
    question: What happens to the set?
    options:
      one: Only the new member takes 32 bits
      all: Every member takes 32 bits
      table: It becomes a hash table
    answer: Halving needs members of one width, so all are upgraded. They stay wide even if 70,000 is removed.
  convert:
    text: We add the word `ten`, which no intset can hold, and remove it at once.
    question: What is the set's encoding afterwards?
    options:
      intset: intset
      hashtable: hashtable
    answer: Conversion goes one way. By default it also comes after 512 members of an intset, 512 fields of a hash or 128 members of a sorted set, and for those two with any string over 64 bytes.
