### La página que rodea al juego en el navegador. Solo texto, sin variables.

page-loading = Cargando
page-reload = Recargar
page-no-download = El juego no cargó. Revisa tu conexión y que tu navegador esté actualizado.
page-no-webgl = Wildsum dibuja con WebGL, que falta o está desactivado en este navegador. Activa la aceleración por hardware en sus ajustes o prueba otro navegador.
page-no-wasm = Wildsum necesita WebAssembly, que falta o está desactivado en este navegador.
page-crashed = Wildsum se detuvo por un error. Recarga para volver a tu partida.
page-paused = El navegador pausó los gráficos del juego. Recarga para seguir.
page-no-language = Ese idioma no cargó. Revisa tu conexión.
