title: Lose a write without a crash
