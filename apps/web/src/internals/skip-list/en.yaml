title: Skip list
lead: A large sorted set is a linked list in order of score, with express lanes above it, and a dictionary beside it. Select a node to search for it.
buttons:
  add: Add a member
  rank: Find a rank
  score: Read a score
  raise: Raise a score
  range: Read a range
  remove: Remove a member
  redraw: Draw the heights again
  fill: Add 1,000 members
facts: "length {{size}} · levels {{levels}} · {{mean}} links a node"
header: header
theHeader: the header
named: "{{member}} ({{score}})"
tower: "{{member}}, score {{score}}, rank #{{rank}}, height {{height}}. Search for it"
axis:
  member: member
  score: score
  rank: rank
legend:
  span: "span: the nodes that a link advances by"
  followed: followed
  refused: not taken
  changed: rewritten
  backward: backward pointer
more: and {{rest}} more
zoomTo: Zoom to ranks {{first}} to {{last}}
summary: "{{drawn}} of {{size}} nodes are drawn: the tallest, and those on the path. Select a +n to open it. The line is the whole list, with the hops to scale."
zoomed: Ranks {{first}} to {{last}} of {{size}}, and the nodes on the path.
zoomOut: Zoom out
zoomAll: Whole list
sum:
  title: Spans followed
  none: No search has followed a link.
  passed: The search stands on node {{at}}, counted from 1.
  rank: Node {{at}}, counted from 1. Ranks count from 0, so its rank is {{rank}}.
dictionary:
  title: "Dictionary: member → score"
  note: In the order of its {{buckets}} buckets. It knows nothing of ranks.
  missing: It has no {{member}}.
none:
  absent: There is no key {{key}}.
  other: "{{key}} is a {{type}}, and only a sorted set has a skip list. Run ZADD on another key."
  listpack: "{{key}} is still a listpack: members and scores in one block of memory, read from end to end. It becomes a skip list when it outgrows zset-max-listpack-entries (128 by default), or gets a member longer than zset-max-listpack-value (64 bytes)."
  convert: Set the limit to 0 and add a member
step:
  lookup: The dictionary gives the score of {{member}}, {{score}}, without touching the list.
  missing: The dictionary has no {{member}}, so the list has none either.
  rescore: "{{member}} goes from {{oldScore}} to {{score}}. First its node must be found."
  search:
    insert: Find the place for {{member}} ({{score}}). Start at the top of the header.
    delete: Find the node just before {{member}} ({{score}}) on every level. Start at the top of the header.
    rank: Look for {{member}} by its score, {{score}}, and add up the spans. Start at the top of the header.
    position: Look for rank {{rank}} by spans alone. No score is compared.
    first: Find the last node below the range. Start at the top of the header.
    last: Find the last node that is not above the range. Start at the top of the header.
    count: Count the nodes before one end of the range. Start at the top of the header.
  hop: L{{level}} leads to {{here}}, which is not too far. Follow it and add its span, {{span}}, which makes {{at}}.
  ends: L{{level}} ends here.
  tooFar: L{{level}} leads to {{next}}, which is too far.
  down: "{{why}} Go down a level."
  bottom: "{{why}} There is no lower level, so the search ends on {{here}}."
  drawnShort: The dice give {{member}} one level, as they do three nodes in four.
  drawnTall: The dice give {{member}} {{height}} levels. One node in {{odds}} is at least that tall.
  linked: "{{here}} is linked in. On its own levels it splits a span in two; each link above it grows by 1."
  arrived: This is {{here}}. The spans add up to {{at}}, so its rank is {{rank}}.
  found: The next node is {{here}}, the one to take out.
  unlinked: Links to the node now lead where its own did, and each link above it shrinks by 1.
  overwritten: The next node is {{here}}. Its new score still lies between its neighbours', so it is overwritten in place.
  visit:
    start: The range starts at {{here}}.
    end: "{{here}} is at an end of the list, and Redis keeps a pointer to each. No search is needed."
    up: Follow L1 to {{here}}.
    down: Follow the backward pointer to {{here}}.
done:
  none: There is no skip list to draw.
  rest: Each level is a list of its own, and holds about a quarter of the nodes of the one below.
  lookup: The dictionary was enough. The list was not searched.
  searched: "The search is over. Links followed: {{hops}}."
  arrived: "Rank {{rank}}. Links followed: {{hops}}, where L1 alone would take {{at}}."
  linked: The node is in, at rank {{rank}}. At most one older link was rewritten on each level, and no other node moved.
  unlinked: The node is out. At most one link was rewritten on each level, and no other node moved.
  overwritten: The order is the same, so the node keeps its place and its height, and no link changed.
  range: "One search, then one pointer for each further member. Links followed by the search: {{hops}}. Nodes read: {{read}}."
  end: "Read from an end of the list, with no search. Nodes read: {{read}}."
difference:
  count: Redis 7.0 walks differently here. It finds the range's first and last nodes, and then the rank of each, in four searches. The simulator needs two.
  lex: Redis 7.0 walks differently here. It searches once, for the near end, as it does for scores. The simulator first finds the ranks of both ends.
  removal: Redis 7.0 walks differently here. It searches once and unlinks one neighbour after another. The simulator searches again for each member.
  other: This is the simulator's own walk for this command. Redis gives the same kind of reply, but may get there another way.
tour:
  levels:
    text: A sorted set of up to 128 members is a listpack, so `CONFIG SET zset-max-listpack-entries 0` asks for a skip list from the start. L1 links every node in order of score. Dice decide each node's height, and the higher levels skip the shorter nodes. The number on a link is its span, how many nodes it advances by.
  rank:
    text: No node stores its rank, since one insert would change all the ranks after it. `ZRANK` starts at the top, goes right while it would not overshoot, and goes down when it would. The spans that it follows add up to the node's position.
  score:
    text: The list is in order of score. `ZSCORE` is given only a name, and must find the score.
    question: How many links will `ZSCORE board kim` follow?
    options:
      none: None
      some: A few, as `ZRANK` did
      all: Eleven, along L1
    answer: The dictionary maps a member to its score in one lookup. `ZRANK` began there too, to learn which score to search for.
  add:
    text: "`ZADD` searches for the place, and remembers where it went down on each level. Then it draws a height: each further level has one chance in four. Nothing is ever rebalanced."
    question: "`ZADD board 75 max` puts a node between gus and hal. If it is one level tall, what happens to the span of fay's link on L2, which passes over it?"
    options:
      same: It stays the same
      grows: It grows by 1
      shrinks: It shrinks
    answer: The link leads to the same node as before, but passes one more on its way. That keeps every later rank right without visiting any later node.
  move:
    text: A score that overtakes a neighbour's moves its member. The node is unlinked, just as `ZREM` would do it, and a new one is inserted, with a newly drawn height.
  range:
    text: A range costs one search, and then one pointer for each member. This one is read in reverse, along the backward pointers, which only the bottom level has.
  large:
    text: A real leaderboard is far longer. Only the tallest nodes and those on the path are drawn; select a +n to see the ones between.
    question: With 2,000 more members, how many links will `ZRANK` follow to a member in the middle?
    options:
      few: Fewer than 50
      hundreds: Hundreds
      thousand: A thousand or more
    answer: A search makes about three hops on each level, and four times the members need only one more level. The cost grows with the logarithm of the size.
