share:
  name: Share
  intro: The link holds this scenario, its seed, the moment {{moment}} and your selection. Nothing is uploaded.
  without-draft: Your draft in the YAML tab is not applied, so it is not in the link.
  field: { link: Link, embed: Embed code }
  copy: { link: Copy link, embed: Copy code }
  copied: Copied
  by-hand: Selected. Press Ctrl+C or ⌘C
  open-full: Open in Slotscope
  strip: { holds: lock held, migrations: migration, faults: fault, violations: violation }
  other-run: This link was made by another release of Slotscope. The scenario and the moment are the same, but the run may differ in detail.
  selection-dropped: Another release of Slotscope made this run. The scenario and the moment are the same, but the run may differ in detail, so the selection was dropped.
  saved-events: This trace's scenario gives another run here, as it does if the trace came from your own code or another release, so you are seeing the saved events. A change or a reload runs the scenario anew.
  no-scenario: No lesson or gallery scenario is called "{{from}}".
  bad-number: The address has {{name}}={{value}}, where it needs a number of zero or more.
  link:
    truncated: This link is cut short. Copy the whole of it, or ask for it again.
    damaged: This link is damaged, as some of its characters have changed. Ask for it again.
    oversized: This link is too large. A link has at most {{characters}} characters, which unpack to at most {{linkMegabytes}} MB.
    newer: This is a version {{written}} link, and this Slotscope reads version {{readable}}. Open it in a newer Slotscope.
  new-link:
    oversized: This scenario is too large for a link, which has at most {{characters}} characters. Save it from the File menu, and send the file.
  trace:
    truncated: The trace is cut short.
    damaged: The trace is damaged or cut short.
    oversized: It is too large. A trace unpacks to at most {{traceMegabytes}} MB.
    newer: This is a version {{written}} trace, and this Slotscope reads version {{readable}}. Open it in a newer Slotscope.
    foreign: It is compressed, but it is not a Slotscope trace.
    not-text: What it holds is not UTF-8 text. If it is a trace in another encoding, save it as UTF-8.
  new-trace:
    oversized: This run is too large to save, as a trace unpacks to at most {{traceMegabytes}} MB. Shorten the run, or save the scenario.
  file:
    menu: File
    open: Open a scenario or trace…
    save-scenario: Save the scenario
    save-trace: Save the trace
    drop: Drop a scenario or a trace to open it
    refused: "{{name}} was not opened.\n{{reason}}"
    empty: The file is empty.
    oversized: It is too large. A scenario has at most {{megabytes}} MB.
    not-text: It is not UTF-8 text, so it is neither a scenario nor a trace. If it is UTF-16 or another encoding, save it as UTF-8.
    unreadable: The browser cannot read it. It may be a folder.
  storage:
    newer: The work saved in this browser is version {{written}}, and this Slotscope reads version {{readable}}, so it is left as it is. To keep what you do here, save it as a file.
    damaged: The work saved in this browser is damaged, and cannot be opened. It is kept in local storage, as slotscope.work.damaged.
    refused: This browser's storage is full or switched off, so your work may not survive a reload. Save it from the File menu.
  set-aside:
    editor: Your saved scenario did not finish running, so this is a new sandbox. Its text is waiting in the YAML tab.
    undo: Your saved scenario did not finish running, so this is a new sandbox. Undo runs it again, and your draft is in the YAML tab.
