### Lo que comparten todos los juegos, en la mesa y en un replay.

# Va siempre tras una preposición, para no elegir entre «vosotros» y «ustedes».
game-you-and =
    { $count ->
        [one] ti y { $names }
       *[other] ti, { $names }
    }
game-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
game-your-turn = Tu turno
game-not-your-turn = No es tu turno.
game-move-refused = Esa jugada no es válida.
game-moves = { $name } juega
game-seat = { $name }: { $standing }

game-chat = Chat
game-unmute = Sonido
game-mute = Mudo
game-waits = La partida te espera.
game-more = Más
game-players = Jugadores
game-leave = Salir de la mesa
game-invite = Invitar a alguien
game-watching = mirando
game-rated = puntúa
game-unrated = no puntúa
game-step-away = Ausentarse
game-back = { $name } volvió.
game-chat-button =
    { $unread ->
        [0] Chat
       *[other] Chat, { $unread } sin leer
    }
game-dropped =
    { $cause ->
       *[left] { $name } dejó la mesa.
        [absent] { $name } no volvió a tiempo.
        [suspected] { $name } no volvió a tiempo.
        [cheated] { $name } rompió las reglas.
    }

welcome-back = Hola de nuevo.
welcome-missed =
    { $count ->
        [one] Perdiste { $count } turno.
       *[other] Perdiste { $count } turnos.
    }
welcome-same-cards = Tienes las mismas cartas.
welcome-new-cards =
    { $count ->
        [one] Tienes una carta nueva.
       *[other] Tienes { $count } cartas nuevas.
    }
welcome-some-cards =
    { $dealt ->
        [one] Conservas { game-cards } y hay { $dealt } nueva.
       *[other] Conservas { game-cards } y hay { $dealt } nuevas.
    }

result-you-won =
    { $deal ->
        [yes] ¡Ganaste la ronda!
       *[no] ¡Ganaste!
    }
result-won =
    { $deal ->
        [yes] { $name } ganó la ronda
       *[no] Ganó { $name }
    }
result-forfeit = Los demás dejaron la partida.
result-void = Esta partida no puntúa.
result-gone = Te ausentaste demasiado y la partida siguió sin ti.
result-next-deal = Otra ronda
result-again = Otra partida
result-rematch = Revancha
result-waiting = Esperando a los demás…
result-home = Inicio
result-replay = Replay
result-share = Enviar
result-copied = Se ha copiado.
result-share-title = Wildsum · { $game }
result-share-line =
    { $won ->
        [yes] 🏆 { $name }: { $standing }
       *[no] { $name }: { $standing }
    }
result-you-share = ¡Compartes victoria!
result-nobody = Nadie ganó
result-shared = Hay empate
result-left = Dejó la partida
result-away = Ausente
result-wants-rematch = Quiere revancha
result-pending = Esperando a que el nodo puntúe la partida…
result-limit = Llegaste al límite de hoy de partidas puntuables contra estos rivales.
result-provisional = Rating provisional
result-rating = Rating
result-points = Puntos de liga
result-not-rated = No puntúa. { $why }

replay-dealt = Cartas repartidas
replay-pause = Pausa
replay-play = Ver
replay-first = Al inicio
replay-back = Retroceder
replay-forward = Avanzar
replay-last = Al final
replay-move = Jugada
replay-verified-title = Partida verificada
replay-verified-text = Este dispositivo acaba de comprobar toda la partida. Todos la firmaron, está probado que al barajar se mantuvieron las mismas cartas y cada jugada fue válida. Nadie ha podido cambiar una jugada después.
replay-offline-title = Sin conexión
replay-offline-text = Esta partida se repartió en un solo dispositivo. Sus jugadas son válidas, pero nadie la firmó, así que no prueba nada ante otros.
replay-copy = Copiar su enlace
replay-save = Guardar registro
replay-save-hint = Cualquiera puede abrirlo como replay.
replay-verified = Verificada
replay-offline = Sin conexión
replay-title = Replay
replay-checking = Verificando partida
replay-game = Partida { $id }
replay-stand-in = Bot de { $name }
replay-away = { $happened } · sin { $names }
replay-end =
    { $count ->
        [one] Gana { $names } · { $happened }
       *[other] Empatan { $names } · { $happened }
    }

rules-button = Reglas
rules-title = Cómo jugar

coach-title = Tutor
coach-hint = Pista
coach-hint-question = ¿Ver una pista?
coach-hint-price = La partida pasa a ser de práctica y no cuenta.
coach-hint-confirm = Ver la pista
coach-working = Repasando la partida…
coach-chance = Opciones de ganar de { $name }: { $percent }%
coach-graph = Gráfico de las opciones de ganar
coach-costliest = Jugadas más costosas
coach-no-mistakes = Ninguna jugada fue mucho peor que la del tutor.
coach-moves = Jugadas
coach-better = Mejor: { $advice }
coach-loss = −{ $percent }%
coach-marked = { $happened }. Mejor: { $advice }
game-outrun = Tarde para colarte. La carta sigue en tu mano.
