version: 1
number: 6
par: 3
