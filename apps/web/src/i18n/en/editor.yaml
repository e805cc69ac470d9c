editor:
  label: Scenario as YAML
  apply: Apply
  discard: Discard
  hint: Ctrl+Space suggests. Ctrl+Enter applies.
  drafting: Not applied yet. Ctrl+Enter applies.
  outdated: The scenario has changed since this draft began. Apply replaces it, and Undo brings it back. Discard shows it.
  problems: Problems
  suggestions: Suggestions
  variant: Use a variant
  variant-hint: Makes that variant the scenario. Undo brings the others back.
