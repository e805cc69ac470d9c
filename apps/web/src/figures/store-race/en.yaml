title: Who reads and writes what, in order
about: The apps' reads and writes of one value in a store, with their locks, pauses and fencing tokens. Takes `store`, a path such as `db.stock`.
empty: This scenario has no such store.
token: token {{token}}
highest: token {{highest}}
store-read: reads {{value}}
store-written: writes
store-written_stale: writes on a stale read
store-refused: refused
step-skipped: does not write
hold-began: locks
hold-ended: unlocks
lock-waiting: waits for the lock
key-expired: its lock expires
app-frozen: freezes
app-thawed: wakes
app-crashed: crashes
