### One player on several devices.

transfer-offer = Make a link
transfer-paste = Paste a link
transfer-paste-about = On your other device, open the profile and press “Make a link”.
transfer-link = The link
transfer-open-link = Open the link
transfer-merge = Merge
transfer-merge-earlier = Merge your earlier progress
transfer-merged = Your progress from the other device is added to this one’s.
format-altered = It is damaged: it has been changed since it was exported.
error-too-much-progress = That cannot be imported: the profile would grow too large to export.

## The device that makes the link

offer-title = Play on another device
offer-making = Making the link…
offer-qr = QR code of the link
offer-copy = Copy link
offer-how =
    Scan the code with your other device, or open the link there. It works once, { $minutes ->
        [one] for one more minute
       *[other] for { $minutes } minutes
    }.
offer-private = Whoever opens it can play as you, so send it to nobody else.
offer-this-device = This link works only on this device.
offer-this-network = This link works only on this network.
offer-taken = The link has been opened. To bring that device’s progress here too, make a link there.
offer-expired = The link has expired.
offer-again = Make a new link

## The device that opens it

arrival-title = Bring a profile
arrival-fetching = Fetching the profile…
arrival-question = Play as { $other } on this device? Say yes only if the link is your own. { $name } ({ games-count }) is kept, and you can switch back from the profile.
arrival-accept = Yes, that’s me
arrival-done = Done
arrival-guest = Wildsum is open in another tab or window, which has the profile. The link is still unused: copy it, and press “Paste a link” in the profile there.
move-not-a-link = That is not a link to a profile.
move-cut-short = The link is cut short. Copy the whole of it, or scan its code.
move-used = This link has been used, and each works only once. Make a new one on your other device.
move-expired = This link has expired, or is mistyped. Make a new one on your other device.
move-unreadable = The profile arrived damaged, or from a newer version of Wildsum. Make a new link on your other device.
move-old-node = The node at { $url } needs an update before it can move a profile. Export and import a file instead.
move-too-large = Your profile is too large for a link. Export and import a file instead.
