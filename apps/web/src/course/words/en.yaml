tabs: Course pages
tab: { map: Course map, review: Review, glossary: Glossary, locks: Locks compared, clients: Java clients, teach: For teachers, progress: Progress }
no-page: The course has no page at this address. Choose one above.
map:
  title: Distributed Redis, by trying it
  lead: "{{lessons}} lessons of a few minutes each. Every one asks a question, lets you predict, and then runs the system to see. Take them in order, or go straight to the one that you need."
  begin: "Start with lesson {{number}}: {{title}}"
  continue: "Continue with lesson {{number}}: {{title}}"
  review_one: Review {{count}} missed prediction
  review_other: Review {{count}} missed predictions
  finished: "{{done}} of {{of}} finished"
  done: finished
  twists: "Twists: {{done}} of {{of}}"
  gallery: Well-known failures, each replayed from start to finish.
  challenges: A goal and a few moves. The checks decide, so any solution that works wins.
  search:
    title: Fault search
    about: The lessons show failures that somebody already knew. A search finds the others.
    finds: Find a failure
    finds-about: Throw random faults at a setup, or at your own scenario, until a promise breaks.
    compare: Compare locks
    compare-about: Five locks under the same faults. Which breaks, and which keeps you waiting?
  par: Par {{par}}
  solved: Solved in {{moves}} · par {{par}}
review:
  title: Missed predictions
  lead: Each prediction that you got wrong is asked again here. Answer it right and it leaves the list.
  place: Question {{place}} of {{of}}
  so-far: The story so far
  step: Step {{step}}
  check: Check
  next: Next
  later: Later
  watch: Watch it happen
  gone: This lesson no longer asks that question.
  none: Nothing to review. A prediction that you miss in a lesson will wait for you here.
  cleared: All cleared.
  left_one: "{{count}} prediction is still to clear."
  left_other: "{{count}} predictions are still to clear."
  again: Go again
  to-map: Back to the course
progress:
  title: Your progress
  lead: It is kept in this browser and sent nowhere. Export it to carry it to another; importing adds to what is there.
  lessons: Lessons finished
  twists: Twists finished
  predictions: Predictions right
  challenges: Challenges solved
  export: Export to a file
  import: Import a file…
  reset: Reset…
  reset-ask: Erase all progress?
  reset-warning: Finished lessons, predictions and solved challenges will be gone from this browser. Only an exported file can bring them back.
  keep: Keep it
  erase: Erase
file:
  merged: Added “{{name}}” to your progress.
  refused: “{{name}}” was not imported, and your progress is as it was.
  oversized: It is larger than {{detail}} MB, which no progress file is.
  unreadable: The browser could not read it.
  not-text: It is not UTF-8 text. If it is UTF-16 or another encoding, save it as UTF-8.
  empty: It is empty.
  not-json: It is not JSON, or it was cut short.
  foreign: It is not a Slotscope progress file.
  newer: It is a version {{written}} progress file, and this Slotscope reads version {{readable}}. Import it in a newer Slotscope.
  damaged: It is damaged at “{{detail}}”.
storage:
  refused: This browser will not store your progress, so it lasts only until the page is closed. You can still export it, under Progress.
  newer: The progress in this browser is version {{written}}, and this Slotscope reads version {{readable}}, so it is left as it is. A reload may bring a newer Slotscope. What you do here is not saved, but can be exported.
  damaged: The progress in this browser is damaged and cannot be read. A copy of it will be kept. If you have an exported file, import it under Progress.
teach:
  title: For teachers
  lead: A plan for one class, playlists to hand out as links, a mode for the projector, and a handout to print. Nobody needs an account.
  route: A 90-minute class
  starts: At
  minutes: Min
  what: Lesson
  talk:
    opening: Ask who has used a Redis lock, and what they believe it guarantees. Write the answers on the board.
    break: Break, and questions.
    closing: Go back to the board. Which guarantees survived? Set challenge 1 as homework.
  playlist: Your own playlist
  presenting: Presenter mode
  presenting-about: Choose Present here, or in the header of any lesson. The type is large, and a clicker moves through the steps. Your notes and the right answer open in a second window, to keep on your own screen. The room's answers do not count as your progress.
  own: A lesson of your own
  own-about: A lesson is a scenario and its narration, in YAML, with no code. Open yours here to play it, present it and share it as a link. The format is in docs/lessons.md.
playlist:
  title: Playlist
  place: Playlist · {{place}} of {{of}}
  newer: Playlist v{{written}} · only v{{readable}} is read
  not-in: Not in the playlist
  back: Back to the playlist
  start: Start
  continue: Continue
  present: Present
  handout: Handout
  link: The link to hand out
  edit: Change the list
  pick: Tick lessons and twists, then put them in order. The link holds the whole list.
  up: Move “{{title}}” up
  down: Move “{{title}}” down
  remove: Remove “{{title}}”
  empty: This playlist is empty.
  unknown: "This Slotscope has no such lesson or twist, so these are left out: {{items}}"
  refused:
    newer: This is a version {{written}} playlist, and this Slotscope reads version {{readable}}. Open it in a newer Slotscope.
    damaged: This playlist's link is damaged. Its list should begin with “v1”.
    too-long: This playlist's list is longer than the limit of {{most}} characters.
handout:
  print: Print
  with-questions: Questions
  with-answers: Answers
  with-notes: Teacher's notes
  running: Running the lessons for their figures… {{done}} of {{of}}
  questions: "Distributed Redis: predict, then watch"
  name: Name
  lead: When a lesson pauses, circle your prediction before it runs on.
  answers: Answers
  not: Not {{letter}}
presenter:
  window: Notes window
  show-notes: Notes here
  show-inspector: Inspector
  leave: Leave
  blocked: Allow pop-ups, or press N.
  unblank: Show the lesson again
  notes: Teacher's notes
  answer: "Right answer, option {{number}}:"
  next: Next step
  keys: "Keys: Page Down or → goes on, Page Up or ← goes back, 1–9 picks the room's answer, N shows the notes on this screen, I the inspector, and B blanks the screen."
