title: Two holders in one lock
