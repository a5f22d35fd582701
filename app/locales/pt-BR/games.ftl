### O que todos os jogos têm em comum na mesa e no replay.

game-you-and =
    { $count ->
        [1] Você e { $names }
       *[other] Você, { $names }
    }
game-cards =
    { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }
game-your-turn = Sua vez
game-not-your-turn = Não é sua vez.
game-move-refused = Essa jogada não vale.
game-moves = { $name } joga
game-seat = { $name }: { $standing }

game-chat = Chat
game-unmute = Ligar som
game-mute = Sem som
game-waits = O jogo espera por você.
game-more = Mais
game-players = Jogadores
game-leave = Sair da mesa
game-invite = Convidar alguém
game-watching = assistindo
game-rated = ranqueado
game-unrated = casual
game-step-away = Já volto
game-back = { $name } voltou.
game-chat-button =
    { $unread ->
        [0] Chat
        [1] Chat, { $unread } não lida
       *[other] Chat, { $unread } não lidas
    }
game-dropped =
    { $cause ->
       *[left] { $name } saiu da mesa.
        [absent] { $name } não voltou a tempo.
        [suspected] { $name } não voltou a tempo.
        [cheated] { $name } violou as regras.
    }

welcome-back = Você voltou!
welcome-missed =
    { $count ->
        [1] Você perdeu { $count } jogada.
       *[other] Você perdeu { $count } jogadas.
    }
welcome-same-cards = Suas cartas são as mesmas.
welcome-new-cards =
    { $count ->
        [1] Você tem 1 carta nova.
       *[other] Você tem { $count } cartas novas.
    }
welcome-some-cards =
    { $dealt ->
        [1] Você manteve { game-cards } e tem { $dealt } nova.
       *[other] Você manteve { game-cards } e tem { $dealt } novas.
    }

result-you-won =
    { $deal ->
        [yes] Você levou a rodada!
       *[no] Você venceu!
    }
result-won =
    { $deal ->
        [yes] { $name } levou a rodada
       *[no] { $name } venceu
    }
result-forfeit = Os outros saíram do jogo.
result-void = Este jogo não é ranqueado.
result-gone = Você ficou fora por muito tempo, e o jogo seguiu sem você.
result-next-deal = Nova rodada
result-again = Jogar de novo
result-rematch = Revanche
result-waiting = Esperando os outros…
result-home = Início
result-replay = Replay
result-share = Enviar
result-copied = Placar copiado.
result-share-title = Wildsum · { $game }
result-share-line =
    { $won ->
        [yes] 🏆 { $name }: { $standing }
       *[no] { $name }: { $standing }
    }
result-you-share = Você também venceu!
result-nobody = Sem vencedor
result-shared = Deu empate
result-left = Saiu do jogo
result-away = Ausente
result-wants-rematch = Quer revanche
result-pending = Esperando o nó ranquear o jogo…
result-limit = Você atingiu o limite de hoje de jogos ranqueados contra essas pessoas.
result-provisional = Rating provisório
result-rating = Rating
result-points = Pontos da liga
result-not-rated = Sem rating. { $why }

replay-dealt = Cartas distribuídas
replay-pause = Pausar
replay-play = Rodar
replay-first = Ir ao início
replay-back = Voltar
replay-forward = Avançar
replay-last = Ir ao fim
replay-move = Jogada
replay-verified-title = Jogo verificado
replay-verified-text = Este aparelho acabou de conferir o jogo todo. Todos o assinaram, está provado que cada embaralhada manteve as mesmas cartas, e todas as jogadas foram válidas. Ninguém pode ter mudado nada depois.
replay-offline-title = Jogado offline
replay-offline-text = Este jogo foi feito em um só aparelho. As jogadas são válidas, mas ninguém o assinou, então ele não prova nada aos outros.
replay-copy = Copiar o link
replay-save = Salvar registro
replay-save-hint = Qualquer um pode abri-lo como replay.
replay-verified = Verificado
replay-offline = Jogo offline
replay-title = Replay
replay-checking = Conferindo o jogo
replay-game = Jogo { $id }
replay-stand-in = Bot de { $name }
replay-away = { $happened } · { $names } fora
replay-end =
    { $count ->
        [1] { $names } vence · { $happened }
       *[other] { $names } empatam · { $happened }
    }

rules-button = Regras
rules-title = Como jogar

coach-title = Técnico
coach-hint = Dica
coach-hint-question = Quer uma dica?
coach-hint-price = O jogo vira prática e não conta para nada.
coach-hint-confirm = Mostrar a dica
coach-working = Analisando o jogo…
coach-chance = Chance de { $name } vencer: { $percent }%
coach-graph = Gráfico da chance de vencer
coach-costliest = Jogadas mais caras
coach-no-mistakes = Nenhuma jogada foi bem pior que a do técnico.
coach-moves = Jogadas
coach-better = Melhor: { $advice }
coach-loss = −{ $percent }%
coach-marked = { $happened }. Melhor: { $advice }
game-outrun = Tarde demais para cortar. A carta fica na sua mão.
