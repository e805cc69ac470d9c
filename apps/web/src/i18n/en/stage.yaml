stage:
  skewed: clock {{by}}
  unknown: unknown
  no-owners: no slot has an owner
  more: +{{count}}
  more-locks_one: +{{count}} lock
  more-locks_other: +{{count}} locks
  more-faults: "{{count}} more links"
  seen-by: As seen by
  truth: True state
  view-of: Seen by {{name}}
tile:
  holding: holds
  waiting: waits
  abandoned: orphan
  lost: lost lock
  asking: asks
  stale: stale map
  moving: moving
  standing: election
  elected: elected
hands:
  hint: "Right-click a card to act. Drag: card to card cuts a link, across the stage splits it, slots to a master moves them."
  hint-touch: Tap a card for its menu. Drag to cut, split or move slots.
  aim-cut: Drop on another host to cut its link to {{from}}. Esc cancels.
  cut: Release to cut the link between {{from}} and {{to}}.
  aim-split: Draw between hosts, or around some. Esc cancels.
  split: Release to cut {{hosts}} off from the rest.
  aim-move: "Drag {{slots}} to another master. Esc cancels."
  move: Release to move {{slots}} to {{to}}.
  slot: slot {{first}}
  slots: slots {{first}}–{{last}}
  heal-link: Heal the link {{link}}
  heal-all: Heal the whole network
  menu: Act on {{host}}
  back: Back
  crash: Crash
  restart: Restart
  restart-empty: Restart with an empty disk
  freeze: Freeze
  thaw: Thaw
  isolate: Isolate
  cut-to: Cut the link to…
  slow-to: Slow the link to…
  heal-to: Heal the link to…
  skew: Skew the clock…
  unskew: Put it right
  add-replica: Add a replica
  lock: Take {{lock}}
  traffic: Start traffic
keys:
  host-menu: The menu of the focused app or node
timeline:
  zoom-in: Zoom in
  zoom-out: Zoom out
  zoom-all: Show the whole run
  steps: Steps
  no-steps: What you do is marked here
  pin: "{{what}}, at {{moment}}"
  pins: "{{what}}, at {{moment}}, and {{count}} more"
  clock: "{{host}} clock"
  slow-links: Slow links
  slow: "{{from}} to {{to}} takes {{latency}}"
