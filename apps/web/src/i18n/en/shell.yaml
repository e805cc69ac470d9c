header: { course: Course, challenges: Challenges, search: Search, menu: Go to…, present: Present }
lesson:
  belief: Often said
  belief-open: Is it true? Try “{{twist}}”.
  belief-false: ✕ False
  revealed: The answer
  more: More below
  to-course: Back to the course
