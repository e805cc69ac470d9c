compare:
  none: No other future yet
  how: Play on, go back in time, and act or change a setting. The future that you had watched is kept here as a branch, to set beside the new one. Or keep this run now, and then change it.
  keep: Keep this run
  branches: Branches
  branch: Branch {{id}}
  present: Present
  switch: Switch
  switch-to: Switch to {{name}}
  drop: Drop {{name}}
  same: the same steps and settings as the present
  with: with “{{what}}”
  without: without “{{what}}”
  step-at: "{{what}}, at {{seconds}} s"
  setting: "{{name}} is {{value}} (now {{other}})"
  unset: default
  and: "; "
  more: and {{number}} more
  running: Running the branch… {{percent}}%
  stopped: The branch's run was stopped.
  retry: Run it again
  identical: These two runs are identical, event for event. Act or change a setting, and see where they part.
  parting: They part
  shared: The first {{number}} events are the same in both.
  ends: nothing more happens
  all-hold: no check broken
  holders: "holders: {{apps}}"
  stories: The two stories
  same-story: The messages differ from here on, but no decision, fault or reply does.
  in-present: "Present: {{text}}"
  in-branch: "Branch: {{text}}"
  stage-of: "The stage at this moment: {{name}}"
  mode: { stories: Both stories, differences: Differences, stages: Stages }
