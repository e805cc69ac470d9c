version: 1
number: 1
par: 2
