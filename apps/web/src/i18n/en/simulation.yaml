simulation:
  too-many-events: "at {{seconds}} s the run passed the page's limit of {{limit, number}} events. Shorten it, or use fewer nodes or less traffic."
  too-much-data: "at {{seconds}} s the run passed the page's limit of {{limit}} MB of recorded data. Shorten it, or use smaller values."
  no-worker: it failed to load, or stopped unexpectedly. Check your connection and try again.
  no-lua: the Lua engine failed to load. Check your connection and try again.
