title: Event loop
lead: How one thread serves thousands of connections. A cost model runs five ways of waiting for sockets on the same arrivals.
buttons:
  get: Send a GET
  burst: All send at once
  slow: Slow command
  big: Big reply
  connect: Add a client
  rush: Rush hour
  clear: Remove all clients
presses:
  hold: Set up a run
  release: Run it
  connect: "Clients connect: {{value}}"
  mode: "Mode: $t(modes.{{value}})"
  idle: "Idle connections: {{value}}"
  threads: io-threads {{value}}
  threads-read: io-threads-do-reads {{value}}
modes: { blocking: Blocking, non-blocking: Non-blocking, select: select, poll: poll, epoll: epoll }
kinds: { get: GET, slow: Slow, big: Big }
settings: { mode: Mode, idle: Idle connections }
turn:
  title: The loop
  number: Turn {{turn}}
  reactor:
    wait: { name: "{{call}}", does: who is ready? }
    accept: { name: Accept handler, does: new connections }
    read: { name: Read handler, does: "read, then execute" }
    write: { name: Reply handler, does: a socket has room again }
    before-sleep: { name: beforeSleep, does: work left pending }
  plain:
    accept: { name: accept, does: a new connection }
    read: { name: read, does: copy from the kernel }
    execute: { name: Execute, does: run the command }
    write: { name: write, does: copy to the kernel }
buffers:
  title: Each connection's buffers
  kernel: Kernel
  user: Server process (user space)
  client: Client
  received: Receive buffer
  query: Query buffer
  run: execute
  reply: Reply buffer
  send: Send buffer
  absent: not yet
  backlog: backlog
  closed: closed
  handler: reply handler
  sendFrom: Send a GET from {{name}}
  none: No clients yet. Add one.
  idle: "{{idle}} idle connections"
  idleScanned: "{{idle}} idle connections, each of them checked"
timeline:
  title: Threads and requests over time
  summary: Summarised. Zoom in for each step
  label: What each thread did, and how long each request took
  main: Main
  never: never answered
  earlier: Earlier
  later: Later
  in: Zoom in
  out: Zoom out
tones:
  look: Looking for work
  accept: Accept
  read: Read
  execute: Execute
  write: Write
  overhead: Waking, spinning, other
  queued: Request unread
  served: Read, not yet answered
comparison:
  title: The same arrivals in every mode
  mode: Mode
  each: Each request's latency
  mean: Mean latency
  worst: Worst latency
  calls: System calls
  scanned: fds checked
  busy: CPU busy
  stuck: "Answers nobody: blocked on an idle connection"
  refused: "Cannot run: descriptors must be below {{limit}}"
assumptions:
  label: Cost model
  lead: Every cost is an assumed round number, not a measurement. Trust the shapes, not the microseconds.
  open: Assumptions
  systemCall: A system call
  socketWork: Network stack, per accept, read or write
  copyPerKilobyte: Copying 1 kB to or from the kernel
  scanPerDescriptor: Checking one descriptor
  wakeUp: Waking a sleeping thread
  command: Executing a GET
  slowCommand: Executing the slow command
  handOut: Handing a batch to I/O threads
  sendPerKilobyte: The network sending 1 kB
  arrivalGap: Time between arrivals
  request: A request
  reply: A reply
  bigReply: A big reply
  sendBuffer: A socket's send buffer
  rules:
    latency: Latency runs from a request reaching the kernel to the kernel taking its reply's last byte. Clients send without waiting for replies. Each thread has a core, and 100% CPU is one core.
    blocking: The blocking server has one thread, and a client hangs up after its last reply. A thread for each connection would avoid the waiting, at the price of a stack and context switches for each.
    sockets: Idle connections were accepted before time zero. A handler makes one write at a time, and a full socket is writable again when half empty.
    order: select, poll and epoll drive the same Reactor, in Redis 7.0's order, and only it has I/O threads. Redis uses epoll on Linux, and has no poll loop. Redis 8 has redesigned its I/O threads.
    absent: Timers, persistence, replication, TLS, CPU caches and the cost of parsing are left out. So is Redis's rule that ends a client's writes for the turn after 64 kB.
endings:
  served_one: The request is answered. Pick another mode to serve the same arrival again.
  served_other: All {{count}} requests are answered. Pick another mode to serve the same arrivals again.
  quiet: No requests yet. Add a client if there is none, then send a GET.
  stuck: The only thread is blocked in read() on an idle connection. Nobody else is ever accepted.
  refused: select has room only for descriptors below {{limit}} (FD_SETSIZE), and these connections go past that. poll and epoll have no such limit.
steps:
  listener: the listening socket
  comma: ", "
  scan:
    all: "{{call}} checks every descriptor, {{scanned}} in all, in {{time}}. Ready: {{who}}."
    allEmpty: "{{call}} checks every descriptor, {{scanned}} in all, in {{time}}. None is ready."
    list: "epoll_wait returns the kernel's ready list, and looks at nothing else: {{who}}."
    listEmpty: epoll_wait finds the kernel's ready list empty.
  sleep:
    wait: The thread sleeps in {{call}} for {{time}}, using no CPU.
    accept: accept() blocks for {{time}}, until a client connects.
    read: read() blocks for {{time}}, until {{who}} sends. Whatever the others send has to wait.
    write: write() blocks for {{time}}, until {{who}}'s send buffer has room.
  wake: A socket is ready, so the kernel wakes the thread.
  accept: accept() takes {{who}}'s connection off the backlog and gives it a descriptor.
  backlog-empty: "One more accept() returns EAGAIN: the backlog is empty."
  watch:
    kernel: "{{who}} gets a read handler. epoll_ctl tells the kernel to watch it, once and for all."
    own: "{{who}} gets a read handler, and joins the set that is passed to every call of {{call}}."
  miss: "Nothing there. Calls that return EAGAIN: {{scanned}}, for {{time}} of CPU."
  read: read() copies {{bytes}} from the kernel's receive buffer into {{who}}'s query buffer.
  execute:
    get: "The main thread executes GET #{{id}}. The reply goes into {{who}}'s reply buffer, not yet to the socket."
    slow: "{{who}}'s slow command holds the main thread for {{time}}. Nobody is accepted, read or answered meanwhile."
    big: "Request #{{id}} puts more in {{who}}'s reply buffer than the socket can take at once."
  write:
    plain: write() copies {{bytes}} from {{who}}'s reply buffer into the kernel's send buffer.
    before-sleep: Before waiting again, beforeSleep copies {{who}}'s {{bytes}} to the kernel. It all fits, so no reply handler is needed.
    write: The reply handler copies {{who}}'s last {{bytes}} to the kernel.
    part: "{{who}}'s send buffer has room for only {{bytes}}. {{left}} stays in the reply buffer."
  watch-writable: "{{who}}'s socket is full, so it gets a reply handler, to be called when there is room. Others can be served meanwhile."
  unwatch-writable: "{{who}}'s reply buffer is empty, so its reply handler is removed."
  hang-up: "{{who}} has no more to send and hangs up. Only now can the next client be accepted."
  stuck: read() blocks on an idle connection, which never sends.
  postpone: The I/O threads are awake, so the read handler only queues {{who}} for them.
  hand-out: "The main thread deals the clients ({{clients}}) out among {{threads}} threads, itself included."
  shared-read: The threads read side by side, and the main thread waits for them all. Then it executes the commands alone.
  shared-write: The threads write side by side, and the main thread waits for them all.
  too-few: "Clients with replies: {{clients}}. The I/O threads work only for {{needed}} or more, so they are parked and the main thread writes."
tour:
  blocking:
    text: The simplest server accepts a connection and calls `read()`, which blocks until that client sends. A, B and C connect in that order. Then B sends, then C, then A.
    question: Who is answered first?
    options: { A: A, B: B, C: C }
    answer: A sent last. But the thread slept in `read()` on A's socket while the requests of B and C lay in the kernel.
  non-blocking:
    text: On a non-blocking socket, `read()` returns `EAGAIN` at once if there is nothing. The thread tries each socket in turn, so nobody waits long. But see its system calls and CPU in the table. It never sleeps.
  poll:
    text: "`select` and `poll` ask about all sockets in one call, and sleep until one is ready. But each call checks every descriptor. With 1,000 idle connections, looking is most of the work."
  epoll:
    text: With `epoll`, a socket is registered once, with `epoll_ctl`. Here are the same three requests, among 10,000 idle connections.
    question: How many descriptors does `epoll_wait` check in the whole run?
    options: { few: A handful, once: "About 10,000", always: "10,000 in every turn" }
    answer: The kernel puts a socket on a ready list when data arrives, so idle ones cost no time. `select` cannot even hold this many.
  turn:
    text: "Redis is a Reactor: it waits for events, and calls a handler for each to accept, read or reply. Three clients send at once. Step through the turn, and follow a request across the buffers."
    question: Where is a GET's reply written to the socket?
    options: { read: In the read handler, write: In the reply handler, before-sleep: "In `beforeSleep`" }
    answer: Replies are written just before the next wait. A reply handler is installed only if the socket is full. Press Big reply to see one.
  slow:
    text: A sends a slow command, such as `KEYS *` on a large database. B and C each send a GET just after it. Their requests reach the kernel, and lie there unread until it ends.
  threads:
    text: Eight clients send three rounds, with `io-threads 4` and `io-threads-do-reads yes`. The threads wake once replies are waiting for two clients per thread.
    question: Which threads execute commands?
    options: { one: Only the main thread, all: All four }
    answer: The other threads share the reading and writing, and spin in between. So commands need no locks, and a slow one still stalls everybody.
