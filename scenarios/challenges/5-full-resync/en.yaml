title: Force a full resync
