title: Inside one node
lead: Six live figures of what Redis and its client keep in memory. Drive each with commands or buttons, take an operation one step at a time, and go back.
tabs: Figures
no-figure: There is no figure at this address. Choose one below.
names:
  dictionary: Dictionary
  skip-list: Skip list
  encodings: Compact encodings
  sds: SDS
  timing-wheel: Timing wheel
  event-loop: Event loop
about:
  dictionary: How does a hash table grow while it goes on serving, and how does SCAN miss nothing?
  skip-list: How does a sorted set find a member, and its rank, without walking the whole list?
  encodings: The bytes of a listpack, a quicklist and an intset, and when a small value outgrows them.
  sds: A string's length, its spare room, and how it grows under APPEND.
  timing-wheel: How one timer serves every watchdog renewal and timeout in a client.
  event-loop: How one thread serves many connections, and what one slow command does to them all.
carried:
  note: This is a copy of your key. Commands here do not change the figure that it came from.
  back: Back to that figure
drawing: Drawing
not-loaded: This figure could not be loaded. Check your connection, and reload the page.
not-drawn: This step could not be drawn. Step on, or undo.
controls: Commands and buttons
step: Step
steps-left-out_one: "(The first {{drawn}} steps are drawn. {{count}} more led to this.)"
steps-left-out_other: "(The first {{drawn}} steps are drawn. {{count}} more led to this.)"
try: Try
too-long: The command line takes at most {{most, number}} characters at once.
working: Still working…
stop: Stop
trouble:
  full: The history holds {{most}} entries, and is full. Undo some, or start again.
  stopped: Stopped. Everything is as it was before.
  failed: "That could not be run, and everything is as it was before: {{detail}}"
history: History
no-history: Nothing has been done yet. What you do is listed here, and you can go back to any of it.
opening: To begin with
reset: Start again
more-moves: … {{count}} more
more-lines_one: … {{count}} more line
more-lines_other: … {{count}} more lines
rescue:
  timed-out: This would wait, but no other client is here to end the wait. It got the reply of a timeout.
  reconnected: This connection could take no more commands, so a new one has its place.
tour:
  start: Take the tour · {{count}} stops
  place: Stop {{stop}} of {{of}}
  finish: Finish
  leave: Leave the tour
