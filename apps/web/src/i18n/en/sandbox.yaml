panel: { tools: Controls, views: Views }
sandbox:
  name: Sandbox
  tool: { act: Act, console: Console, setup: Setup, steps: Steps }
  view: { stage: Stage, diagram: Diagram, log: Log, keys: Keys, lua: Lua, compare: Compare, editor: YAML }
  undo: Undo
  redo: Redo
  running: Running the scenario… {{percent}}%
  stop: Stop
  stopped: The run was stopped. Your scenario is as it was before.
  dismiss: Dismiss
  refused: "Not done: {{message}}"
  flaw: "Line {{line}}, column {{column}}: {{message}}"
  run-failed: "The simulator could not run this: {{detail}}"
player: { go-to: Go to a moment, go-to-hint: "Seconds, such as 12.5" }
header: { dark: Dark theme }
keys: { undo: Undo, redo: Redo }
lesson: { to-sandbox: Take over from here in the sandbox }
