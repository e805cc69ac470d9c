title: Two holders, with WAIT on
