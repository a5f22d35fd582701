### A página em volta do jogo no navegador.

page-loading = Carregando
page-reload = Atualizar
page-no-download = O jogo não carregou. Confira sua conexão e se o navegador está atualizado.
page-no-webgl = O Wildsum usa WebGL, que está ausente ou desligado neste navegador. Ative a aceleração de hardware nos ajustes dele ou tente outro navegador.
page-no-wasm = O Wildsum precisa de WebAssembly, que está ausente ou desligado neste navegador.
page-crashed = O Wildsum deu erro e parou. Atualize a página para voltar ao jogo.
page-paused = O navegador pausou os gráficos do jogo. Atualize para continuar.
page-no-language = O idioma não carregou. Confira sua conexão.
