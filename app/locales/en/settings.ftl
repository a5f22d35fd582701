### The settings screen.

settings-title = Settings

## Language. Each language is listed under its own name.

settings-language = Language
settings-language-system = System

## Name

settings-name = Name
settings-your-name = Your name
settings-suggest-name = Suggest a name
settings-bad-name = That name cannot be used: { CLAUSE($cause) }. You are still { $kept }.

## Look

settings-look = Look
settings-theme = Theme
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
settings-text-size = Text size
settings-percent = { $percent }%
settings-reduce-motion = Reduce motion
settings-reduce-motion-hint = Cards move at once, and nothing shakes or falls
settings-read-aloud = Read aloud
settings-read-aloud-hint = Speaks each turn, each move and the control in focus

## Sound

settings-sound = Sound
settings-mute = Mute
settings-volume = Volume
settings-volume-at = Volume { $percent }%

## Bots

settings-bots = Bots
settings-pace = How long bots think, and forced moves wait
settings-pace-relaxed = Relaxed
settings-pace-normal = Normal
settings-pace-quick = Quick
settings-pace-instant = Instant

## Nodes

settings-nodes = Nodes
settings-nodes-about = A node lists tables, connects players and keeps the leaderboards. Add a public one to play with friends on other networks. The first that answers is used.
settings-node-address = Node address
settings-add-node = Add
settings-remove-node = Remove { $node }
