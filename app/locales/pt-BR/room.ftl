### A sala ao longo da noite: quem está nela e como a turma interage.

looks-title = Nome e avatar
looks-face = Rosto
looks-colours = Cor
looks-done = Pronto
looks-initial = Inicial
looks-cat = Gato
looks-dog = Cão
looks-fox = Raposa
looks-bear = Urso
looks-rabbit = Coelho
looks-owl = Coruja
looks-frog = Sapo
looks-pig = Porco
looks-mouse = Rato
looks-chick = Pintinho
looks-fish = Peixe
looks-ghost = Fantasma
looks-colour =
    { $colour ->
        [0] Violeta
        [1] Rosa
        [2] Turquesa
        [3] Telha
        [4] Anil
        [5] Oliva
        [6] Ameixa
       *[7] Chumbo
    }

room-missed = Esse jogo acabou na sua ausência.
room-new-host =
    { $you ->
        [yes] Agora você é host.
       *[no] Agora { $name } é host.
    }

game-pause = Pausar
game-resume = Retomar o jogo
game-react = Reagir
result-change = Trocar de jogo
result-lobby = Sala

evening-title =
    { $games ->
        [1] Placar após { $games } jogo
       *[other] Placar após { $games } jogos
    }
evening-games = Jogos
evening-wins = Venceu
evening-points = Pontos
evening-line = { $rank }. { $name }: jogou { $games }, venceu { $wins }, pontos: { $points }

place-next-game = Você está no próximo jogo
place-queued = Você é o nº { $place } na fila por um lugar
place-sitting-out = Você está de fora deste jogo
wish-play = Sentar à mesa
wish-sit-out = Pular um jogo
wish-watch = Só assistir
onlookers-queue = Na fila: { $count }
onlookers-place = Nº { $place }
onlookers-watching = Assistindo: { $count }
onlookers-removed = Removidos
onlookers-readmit = Deixar voltar
onlookers-readmit-name = Deixar { $name } voltar

hosting-manage = Gerenciar { $name }
hosting-hand-over = Tornar host
hosting-mute = Silenciar para todos
hosting-unmute = Deixar falar
hosting-remove-from-room = Remover da sala
hosting-remove-question = Remover { $name }?
hosting-remove = Remover
hosting-remove-price =
    { $undoable ->
        [yes] A pessoa não joga, assiste nem conversa aqui até você deixá-la voltar, pela lista de jogadores.
       *[no] A pessoa não poderá voltar a esta sala.
    }
hosting-playing = Só dá para remover quem joga após o fim do jogo.

reaction-clap = Mandou bem
reaction-laugh = Kkkk
reaction-wow = Uau
reaction-ouch = Ai
reaction-think = Hum
reaction-love = Amei
