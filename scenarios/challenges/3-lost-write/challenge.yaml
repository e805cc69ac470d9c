version: 1
number: 3
par: 1
