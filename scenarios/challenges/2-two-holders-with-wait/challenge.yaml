version: 1
number: 2
par: 2
