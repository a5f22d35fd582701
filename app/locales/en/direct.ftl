direct-ask = Link directly
direct-ask-hint = Quicker with others who do too, but shows your IP address to anyone in this room, which has been open to strangers.
direct-setting = Link directly in private rooms
direct-setting-hint = Quicker, and plays on if the node fails. The others in the room can see your IP address.
direct-node-down = The node cannot be reached, so nobody can join. Everyone here is linked directly, and can play on.
direct-node-down-page = The node cannot be reached, but everyone here is linked directly, and can play on. Keep this page open: nobody can join or come back without the node.
direct-playing-on = The node is down. Play goes on.
