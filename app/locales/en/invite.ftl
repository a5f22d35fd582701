### Who an invite works for.

## A node without the browser client

invite-copy-for-app = Copy for the desktop app
invite-copied = Invite copied.
invite-for-app = Paste this into the Wildsum desktop app: { $link }
invite-client-building = The browser client is being built, which takes a few minutes the first time. The link and QR code for phones will then appear here.
invite-client-failed = There is no link for phones, as the browser client could not be built: { $detail }
invite-client-missing =
    { $own_node ->
        [yes] There is no link for phones, as this copy of Wildsum has no browser client. Start it with “cargo play”, or run “wildsum-cli build-client” once.
       *[no] There is no link for phones, as this table's node has no browser client.
    }
invite-client-unknown = There is no link for phones while the node does not answer.

## Opening a table to the internet

internet-switch = Open to the internet
internet-hint = Lets friends elsewhere in through your router. They see your IP address.
internet-this-device = This invite works only on this device.
internet-this-network = This invite works only on this network.
internet-asking = Asking your router…
internet-elsewhere = Elsewhere
internet-home = At home
internet-open = Your router has opened the way, until the room ends or you quit. Anyone who finds your address can use this app as a node, and see its public tables and leaderboards. If friends cannot get in, allow Wildsum in your firewall.
internet-otherwise = A friend can host instead, or you can add a public node in Settings.
internet-loopback = Not open: Wildsum was started to listen only on this device.
internet-no-router = Not open: no router answers. UPnP may be off in its settings. { internet-otherwise }
internet-carrier-nat = Not open: your provider shares one address among its customers (carrier-grade NAT). { internet-otherwise }
internet-double-nat = Not open: your router has the private address { $address }, so it is behind another one (double NAT). { internet-otherwise }
internet-no-address = Not open: your router names no public address, so it is offline or behind another one. { internet-otherwise }
internet-refused = Not open: your router refuses. Its settings may have to allow UPnP for this device. { internet-otherwise }
internet-silent = Not open: your router gives no usable answer. { internet-otherwise }
