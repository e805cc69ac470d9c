title: Who is inside, and who has a copy
about: "The apps at work inside a lock, each node's copy of its key, and what WAIT counted. Option: `lock`"
inside: Working inside {{lock}}
overlap: More than one inside {{lock}}
nobody: nobody
no-copy: no key
waiting: WAIT …
counted: WAIT counted {{replicas}}
fed: ← follows {{master}}
starved: ✕ nothing from {{master}}
