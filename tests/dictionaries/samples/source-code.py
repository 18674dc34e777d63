words = [
    "lantern",
    "harbour",
    "meadow",
    "pebble",
    "thistle",
    "walnut",
]
