### The page around the game in a browser. These are plain text, with no placeholders.

page-loading = Loading
page-reload = Reload
page-no-download = The game did not load. Check your connection, and that your browser is up to date.
page-no-webgl = Wildsum draws with WebGL, which is missing or switched off in this browser. Turn on hardware acceleration in its settings, or try another browser.
page-no-wasm = Wildsum needs WebAssembly, which is missing or switched off in this browser.
page-crashed = Wildsum has hit a bug and stopped. Reload to get back to your game.
page-paused = The browser has paused the game's graphics. Reload to carry on.
page-no-language = That language did not load. Check your connection.
