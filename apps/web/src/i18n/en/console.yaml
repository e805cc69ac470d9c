console:
  transcript: Commands and replies
  command: Command
  completions: Completions
  target: Send to
  on-node: redis-cli, which follows no redirect
  through-app: Its client routes and retries
  welcome: Type a Redis command, and see it on the stage. Send it through an app to watch it find its node. Tab completes, and ↑ brings back earlier ones.
  earlier: These are the last {{shown}}. Go back in time for earlier ones.
  cut-short: The first {{shown}} of {{all}} lines.
  why: Why?
  push: Pushed by {{node}} to its subscriber
  connection: On another connection, {{name}}
  waiting: Waiting for the reply…
  play-on: Play until it comes
  crashed: "{{app}} crashed before the reply came."
  open-quote: A quote is not closed, or has no space after it.
  too-long: The console takes at most {{most}} lines at once.
  no-port: No node listens on port {{port}}.
  follow: { MOVED: "Send it to {{node}}", ASK: "Send it to {{node}} after ASKING" }
  error:
    CROSSSLOT: One command's keys must share a slot. Give them the same hash tag, as in {user}:a and {user}:b.
    CLUSTERDOWN: This node sees a slot without a working master, or cannot reach most masters.
    TRYAGAIN: The slot is moving, and these keys are on two nodes for now. Try again shortly.
    READONLY: This node is a replica. Writes go to its master.
    NOREPLICAS: Fewer replicas are in touch than min-replicas-to-write asks for.
    MASTERDOWN: This replica has lost its master, and is set not to serve stale data.
    NOSCRIPT: Each node has its own script cache, and this one lacks the script. Send its text with EVAL.
    WRONGTYPE: The key holds another type of value. TYPE says which.
    EXECABORT: A command was refused, so none of the transaction ran.
    Connection refused: The node is not running.
    Connection reset: The connection ended before the reply came, so the command may or may not have run.
