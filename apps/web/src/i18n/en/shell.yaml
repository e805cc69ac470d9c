header: { course: Course, challenges: Challenges, internals: Internals, search: Search, menu: Go to…, present: Present }
keys:
  step: { play: Play or pause, back: Previous step, forward: Next step, start: First step, end: Last step }
lesson:
  belief: Often said
  belief-open: Is it true? Try “{{twist}}”.
  belief-false: ✕ False
  revealed: The answer
  more: More below
  to-course: Back to the course
not-shown: This could not be shown. Check your connection, and reload the page.
