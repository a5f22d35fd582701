### Uma mesa, seja qual for o jogo.

gate-title = Mesa
gate-finding = Procurando a mesa…
gate-setting = Montando a mesa…
gate-locked = Esta mesa tem senha
gate-password = Senha
gate-enter = Entrar
gate-watch = Assistir
gate-go-back = Voltar
gate-overdue = O host não responde. Talvez só tenha ido para outro app, então você entra na mesa se ele voltar em até cinco minutos.

invite-code = Código
invite-qr = QR code
invite-qr-label = QR code do convite
invite-copy = Copiar link
invite-share = Enviar link
invite-scan = Aponte e entre
invite-this-device = Este convite só funciona neste aparelho. Para amigos de fora, adicione um nó público em Ajustes e crie outra mesa.
invite-this-network = Este convite só funciona nesta rede. Para amigos de fora, adicione um nó público em Ajustes e crie outra mesa.

lobby-title = Mesa de { $game }
lobby-players = Jogadores: { $taken } de { $all }
lobby-free-seats =
    { $count ->
        [1] { $count } vaga
       *[other] { $count } vagas
    }
lobby-bots-run-on = Os bots rodam no aparelho de { $host }, que pode ver as cartas deles.
lobby-turn-timer = { $seconds } s por vez
lobby-grace = { $seconds } s para voltar
lobby-seats-kept = Lugar guardado por { $time }
lobby-stakes = Este jogo é ranqueado. Sair ou ficar offline por mais de { $seconds } s conta como derrota. Celular bloqueado fica offline.
lobby-hasty = Esta mesa dá só { $seconds } s para reconectar, então uma conexão fraca pode custar o jogo.
lobby-remove = Remover { $name }
lobby-getting-invite = Criando o convite…
lobby-chat = Chat
lobby-add-bot = Incluir bot
lobby-bot-unrates = Com bot na mesa, o jogo não é ranqueado.
lobby-options = Opções
lobby-change = Mudar
lobby-table-options = Opções da mesa
lobby-apply = Aplicar
lobby-rated = Ranqueado
lobby-casual = Casual
lobby-no-timer = Tempo livre
lobby-public = Pública
lobby-private = Privada
lobby-password = Senha
lobby-host-witnesses = O app do host também roda a testemunha que ranqueia este jogo. Ela não lê cartas nem forja jogadas, mas decide quem conta como ausente.
lobby-host = Host
lobby-ready = A postos
lobby-not-ready = Ainda não
lobby-starting = Começando…
lobby-watching = Você só assiste
lobby-alone = A mesa precisa de mais alguém
lobby-awaiting = { $name } não confirmou
lobby-start = Começar
lobby-start-without = Começar sem { $name }
lobby-start-without-many = Começar sem { $count } pessoas
lobby-start-question = Começar o jogo agora?
lobby-start-anyway = Começar
lobby-left-out =
    { $count ->
        [1] { $names } não confirmou e vai assistir a este jogo.
       *[other] { $names } não confirmaram e vão assistir a este jogo.
    }
lobby-surplus =
    { $count ->
        [1] Uma pessoa vai esperar na fila por um lugar.
       *[other] { $count } pessoas vão esperar na fila por um lugar.
    }
lobby-queued = Esperando um lugar
lobby-node-down = O nó está inacessível: ninguém pode entrar, e a lista pode estar desatualizada. A sala continua quando ele voltar.
lobby-reconnecting = Esperando o nó…
lobby-get-ready = Pode começar
lobby-get-unready = Espere, ainda não

presence-left = Saiu, e um bot assumiu
presence-away = Ausente
presence-sitting-out = De fora
presence-muted = Sem voz
presence-via-node = Pelo nó
presence-direct = Direta
presence-relayed = Indireta
presence-bot = Bot { $level }
presence-ping = { $kind } · { $millis } ms

chat-message = Mensagem
chat-send = Enviar
chat-empty = Ninguém disse nada ainda.
chat-spectator = { $name } (assistindo)
chat-mute-players = Silenciar
chat-mute = Silenciar { $name }

halt-game-over = O jogo acabou
halt-deal-over = A rodada acabou
halt-reconnecting = Reconectando…
halt-recovering = Alguém está saindo ou voltando…
halt-replaced = Um bot assumiu seu lugar, e você está assistindo
halt-away = Sua vez está sendo pulada
halt-stranded = O jogo pode ter acabado na sua ausência
halt-stepped-away = Você deu uma saída
halt-seat-kept = Lugar guardado por { $time }
halt-bot-plays = Um bot joga até você voltar
halt-returning = Recuperando seu lugar…
halt-all-away = Os outros estão ausentes. Esperando { $time }
halt-others-away =
    { $count ->
        [1] { $names } está ausente. Lugar guardado por { $time }
        [2] { $names } estão ausentes. Um bot entra em { $time }
       *[other] { $count } pessoas ausentes. Um bot entra em { $time }
    }
halt-paused =
    { $you ->
        [yes] Você pausou o jogo
       *[no] { $name } pausou o jogo
    }
halt-resume = Retomar
halt-play-on = Seguir com bots
halt-come-back = Voltei
halt-show-scores = Ver o placar
halt-awaiting = Esperando { $names }: mais { $seconds } s para voltar
halt-awaiting-many = Esperando { $count } pessoas: mais { $seconds } s para voltar

alone-question = Seguir com bots?
alone-confirm = Seguir
alone-casual = Bots assumem os outros lugares, e o jogo não conta como vitória sua.
alone-rated = Você abandona o jogo ranqueado, o que conta como derrota se os outros o terminarem. O jogo contra os bots não é ranqueado.

leave-question = Sair do jogo?
leave-confirm = Sair
leave-lobby = Você libera seu lugar nesta mesa.
leave-offline = Este jogo vai acabar.
leave-casual = Um bot assume seu lugar, e os outros continuam.
leave-or-step-away = Um bot assume seu lugar, e os outros continuam. Para guardar suas cartas por um tempo, use “Já volto”.
leave-rated = O jogo é ranqueado, então sair conta como derrota.
