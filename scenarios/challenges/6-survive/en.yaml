title: Survive the night
