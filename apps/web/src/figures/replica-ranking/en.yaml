title: Choosing a replica
about: The four tests by which a Sentinel leader picks a replica, and where each one dropped out. No options
empty: No Sentinel has ranked the replicas yet.
by: As {{leader}} ranked them, from their INFO replies. A later test only breaks a tie.
chosen: Chosen
hurdles: { eligible: Eligible, priority: Priority, offset: Offset, id: Run id }
rules: { eligible: "alive, recent, priority not 0", priority: lowest wins, offset: highest wins, id: smallest wins }
