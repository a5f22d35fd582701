### Uma pessoa em vários aparelhos.

transfer-offer = Criar link
transfer-paste = Colar link
transfer-paste-about = No outro aparelho, abra o perfil e toque em “Criar link”.
transfer-link = O link
transfer-open-link = Abrir o link
transfer-merge = Juntar
transfer-merge-earlier = Juntar o progresso anterior
transfer-merged = Seu progresso do outro aparelho foi somado ao deste.
format-altered = Está danificado: foi alterado depois de exportado.
error-too-much-progress = Não dá para importar: o perfil ficaria grande demais para exportar.

offer-title = Jogar em outro aparelho
offer-making = Criando o link…
offer-qr = QR code do link
offer-copy = Copiar link
offer-how =
    Leia o código com o outro aparelho ou abra o link nele. Funciona uma vez só, { $minutes ->
        [1] por mais um minuto
       *[other] por { $minutes } minutos
    }.
offer-private = Quem abrir pode jogar como você, então não envie a ninguém.
offer-this-device = Este link só funciona neste aparelho.
offer-this-network = Este link só funciona nesta rede.
offer-taken = O link foi aberto. Para trazer também o progresso do outro aparelho, crie um link nele.
offer-expired = O link expirou.
offer-again = Criar novo link

arrival-title = Trazer um perfil
arrival-fetching = Buscando o perfil…
arrival-question = Jogar como { $other } neste aparelho? Só aceite se o link for seu. O perfil { $name } ({ games-count }) fica guardado, e dá para voltar a ele em Perfil.
arrival-accept = Sim, sou eu
arrival-done = Pronto
arrival-guest = O Wildsum está aberto em outra aba ou janela, que está com o perfil. O link ainda não foi usado: copie-o e toque em “Colar link” no perfil de lá.
move-not-a-link = Esse link não é de um perfil.
move-cut-short = O link está incompleto. Copie tudo ou leia o código.
move-used = Este link já foi usado, e cada um só funciona uma vez. Crie um novo no outro aparelho.
move-expired = Este link expirou ou está errado. Crie um novo no outro aparelho.
move-unreadable = O perfil chegou danificado ou é de um Wildsum mais novo. Crie um novo link no outro aparelho.
move-old-node = O nó em { $url } precisa ser atualizado para transferir perfis. Exporte e importe um arquivo.
move-too-large = Seu perfil é grande demais para um link. Exporte e importe um arquivo.
