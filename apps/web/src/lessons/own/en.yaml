open: Open a lesson…
example: Save an example to edit
checking: Playing it through…
refused: "{{names}} was not opened."
at-line: ", line {{line}}: "
too-large: It is too large. A lesson must fit in a link, which has at most {{characters}} characters after compression.
not-text: "{{file}} is not UTF-8 text. Save it as UTF-8."
unreadable: The browser cannot read {{file}}. If it is a folder, choose the files in it.
copy: Copy a link to this lesson
copied: Copied. The link holds the whole lesson, and nothing is uploaded.
by-hand: Copy the address from the address bar. It holds the whole lesson.
