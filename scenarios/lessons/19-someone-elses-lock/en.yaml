title: Whose lock is it?
question: You lock with SET NX PX and unlock with DEL. Whose lock does that DEL remove?
steps:
  held:
    text: |
      App 1 takes `lock:stock` by `SET NX PX`, with a TTL of {{lease}}: its **lease**. That is usually plenty, but today a slow query keeps it busy for longer.
    ask: App 2 asks just after the lease has run out. What happens?
    options:
      waits:
        label: It waits, as App 1 has not unlocked
        why: Redis knows only the key, and the key is gone.
      gets-in:
        label: It gets in, and App 1 works on
        why: The key is gone, and nothing tells App 1.
      told:
        label: It gets in, and App 1 is interrupted
        why: An expiry does not reach into App 1's code. It has no idea.
  two-inside:
    text: |
      The top row is what Redis holds. The rows below show who is inside: working in the belief that it has the lock.

      App 1's key expired, and the key now has App 2's name in it. App 1 is still working.
  finishing:
    text: |
      After {{worked}} App 1 is done. Its `finally` block sends `DEL lock:stock`, as always.
    ask: What does that do?
    options:
      nothing:
        label: Nothing, as its key has expired
        why: "`DEL` goes by the name, and there is a key of that name again."
      error:
        label: Redis refuses, as the key is App 2's
        why: Keys have no owners in Redis. The name in the value is only text.
      deletes:
        label: It deletes App 2's lock
        why: "`DEL` goes by the name, whatever the value."
  deleted:
    text: |
      **M** answered `{{deleted}}`, just as for a proper unlock, so App 1 logs no error.

      App 2 is well within its lease and did nothing wrong, yet it now works with no lock.
  cascade:
    text: |
      App 3 walked in beside App 2. Then App 2 finished and deleted App 3's key.

      One slow job has broken the lock for each holder after it, for as long as they keep coming. An unlock must check whose key it is.
  checked:
    text: |
      The obvious cure: `GET` the key, and `DEL` it only if it is yours. App 1 finishes in time, and **M** answers `{{owner}}`: its own name.

      Just then a GC pause stops App 1.
    ask: Is the next holder's lock safe?
    options:
      deletes:
        label: No, App 1 can still delete it
        why: The key changed hands between the check and the delete.
      safe:
        label: Yes, App 1 has checked
        why: The answer was true when it was given. The key changed hands afterwards.
  too-late:
    text: |
      In those {{paused}} the key expired and App 2 took it. App 1 woke and acted on its old answer.

      It is the gap of `SETNX` and `EXPIRE` again. The check and the delete must be one step.
  scripted:
    text: |
      The same slow job, but all three now unlock with one Lua script: *if the key holds my name, delete it*. Redis runs nothing else in the middle of a script.
    ask: How often are two apps inside at once?
    options:
      never:
        label: Never
        why: The script guards the unlock. App 1's lease still runs out while it works.
      once:
        label: "Once: App 1 with App 2"
        why: The lease still runs out, but the damage spreads no further.
      twice:
        label: Twice, as before
        why: App 2's key now survives App 1's unlock, so App 3 has to wait.
  spared:
    text: |
      The script found App 2's name and deleted nothing. Its answer also tells App 1 that it had lost the lock, which is worth an alert.
  half-cured:
    text: |
      App 3 waited its turn. But App 1 and App 2 were still inside together for {{overlap}}.

      For that the lease has to grow with the work, which is the job of Redisson's watchdog.
twists:
  check-then-delete: GET, then DEL
  lua: Compare and delete in Lua
answer: |
  If the work outlasts the lease, the key may be someone else's by the time you unlock, and a plain `DEL` removes their lock. Store a value that is unique to this acquisition, and compare and delete in one Lua script; `GET` then `DEL` leaves a gap. That protects the next holder. It does not stop your own lease from running out.
notes: |
  - Ask the room: which app made a mistake, and which one would see an error?
  - The names here, such as `app1:1`, are for reading. Real code uses a random value: a thread id alone repeats across machines.
  - Run “GET, then DEL” before the Lua twist: it is the fix that most people offer first.
  - To remember: the script fixes the wrong delete, and not the overlap.
