### Una sala a lo largo de la sesión: quién está y cómo se hacen compañía.

looks-title = Nombre y avatar
looks-face = Cara
looks-colours = Color
looks-done = Listo
looks-initial = Inicial
looks-cat = Gato
looks-dog = Perro
looks-fox = Zorro
looks-bear = Oso
looks-rabbit = Conejo
looks-owl = Búho
looks-frog = Rana
looks-pig = Cerdo
looks-mouse = Ratón
looks-chick = Pollito
looks-fish = Pez
looks-ghost = Fantasma
looks-colour =
    { $colour ->
        [0] Violeta
        [1] Rosa
        [2] Jade
        [3] Óxido
        [4] Índigo
        [5] Oliva
        [6] Ciruela
       *[7] Pizarra
    }

room-missed = Esa partida terminó en tu ausencia.
room-new-host =
    { $you ->
        [yes] Ahora llevas la sala.
       *[no] { $name } lleva la sala.
    }

game-pause = Pausa
game-resume = Seguir la partida
game-react = Reacción
result-change = Cambiar juego
result-lobby = Sala

evening-title =
    { $games ->
        [one] Posiciones tras { $games } partida
       *[other] Posiciones tras { $games } partidas
    }
evening-games = Partidas
evening-wins = Ganadas
evening-points = Puntos
evening-line = { $rank }. { $name }: jugó { $games }, ganó { $wins }, puntos: { $points }

place-next-game = Juegas la próxima partida
place-queued = Tienes el puesto { $place } en la cola para jugar
place-sitting-out = En esta partida descansas
wish-play = Tomar asiento
wish-sit-out = Descansar una
wish-watch = Solo mirar
onlookers-queue = Esperan asiento: { $count }
onlookers-place = Puesto { $place }
onlookers-watching = Mirando: { $count }
onlookers-removed = Expulsados
onlookers-readmit = Readmitir
onlookers-readmit-name = Readmitir a { $name }

hosting-manage = Gestionar a { $name }
hosting-hand-over = Ceder sala
hosting-mute = Silenciar para todos
hosting-unmute = Dejar hablar
hosting-remove-from-room = Sacar de la sala
hosting-remove-question = ¿Sacar a { $name }?
hosting-remove = Sacar
hosting-remove-price =
    { $undoable ->
        [yes] No podrá jugar, mirar ni escribir aquí hasta que lo permitas desde la lista de jugadores.
       *[no] No podrá volver a esta sala.
    }
hosting-playing = Podrás sacar a quien juega al acabar la partida.

reaction-clap = Bien jugado
reaction-laugh = Ja, ja
reaction-wow = Guau
reaction-ouch = Ay
reaction-think = Mmm
reaction-love = Me encanta
