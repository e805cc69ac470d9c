version: 1
number: 4
par: 2
