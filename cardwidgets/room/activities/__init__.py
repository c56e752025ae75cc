"""What a room can be doing. An activity's `_on_` methods are all that a device may ask."""
