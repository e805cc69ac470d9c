version: 1
number: 5
par: 1
