### The window or the browser around the game.

device-title = Wildsum
device-title-with-news = ● { $news } – Wildsum
device-share-link = Share link

## For a player who is looking elsewhere

attention-turn = Your turn
attention-starting = The game is starting
attention-sat-down = { $name } sat down
attention-notify = Notifications
attention-notify-hint = When your turn comes or a friend sits down, while you are in another tab or app
attention-notify-refused = This browser blocks notifications from Wildsum. Allow them in its settings for this site.

## The app on an iPhone's Home Screen

install-title = Played in Safari before?
install-how = This app starts as a new player, because an iPhone keeps it apart from Safari. To bring your name, streak and ratings along, open your profile in Safari, choose “{ transfer-offer }” and copy it. Then choose “{ transfer-paste }” in the profile here.
install-open-profile = Open my profile
install-dismiss = I am new here
