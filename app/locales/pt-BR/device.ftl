### A janela ou o navegador em volta do jogo.

device-title = Wildsum
device-title-with-news = ● { $news } – Wildsum
device-share-link = Enviar link

attention-turn = Sua vez
attention-starting = O jogo vai começar
attention-sat-down = { $name } chegou
attention-notify = Notificações
attention-notify-hint = Quando é sua vez ou alguém chega à mesa e você está em outra aba ou app
attention-notify-refused = Este navegador bloqueia as notificações do Wildsum. Libere-as nos ajustes dele para este site.

install-title = Já jogou no Safari?
install-how = Este app começa com um perfil novo, porque o iPhone o separa do Safari. Para trazer seu nome, sua sequência e seus ratings, abra o perfil no Safari, toque em “{ transfer-offer }” e copie. Depois, toque em “{ transfer-paste }” no perfil daqui.
install-open-profile = Abrir meu perfil
install-dismiss = Nunca joguei
