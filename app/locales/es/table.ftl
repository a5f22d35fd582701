### Una mesa, sea cual sea su juego.

gate-title = Mesa
gate-finding = Buscando la mesa…
gate-setting = Preparando la mesa…
gate-locked = Mesa con contraseña
gate-password = Contraseña
gate-enter = Entrar
gate-watch = Mirar
gate-go-back = Volver
gate-overdue = El anfitrión no responde. Quizá solo cambió de app, así que tendrás asiento si vuelve en menos de cinco minutos.

invite-code = Código
invite-qr = Código QR
invite-qr-label = QR de la invitación
invite-copy = Copiar
invite-share = Compartir
invite-scan = Escanea y únete
invite-this-device = La invitación solo sirve en este dispositivo. Para amigos de fuera, añade un nodo público en Ajustes y crea otra mesa.
invite-this-network = La invitación solo sirve en esta red. Para amigos de fuera, añade un nodo público en Ajustes y crea otra mesa.

lobby-title = Mesa de { $game }
lobby-players = Jugadores: { $taken } de { $all }
lobby-free-seats =
    { $count ->
        [one] { $count } libre
       *[other] { $count } libres
    }
lobby-bots-run-on = El dispositivo de { $host } maneja los bots y puede ver sus cartas.
lobby-turn-timer = { $seconds } s por turno
lobby-grace = { $seconds } s para volver
lobby-seats-kept = Asiento guardado { $time }
lobby-stakes = Esta partida puntúa. Salir o perder la conexión más de { $seconds } s cuenta como derrota. Un teléfono bloqueado no tiene conexión.
lobby-hasty = Esta mesa solo da { $seconds } s para reconectar: una mala conexión puede costarte la partida.
lobby-remove = Sacar a { $name }
lobby-getting-invite = Creando invitación…
lobby-chat = Chat
lobby-add-bot = Añadir bot
lobby-bot-unrates = Con un bot en la mesa, la partida no puntúa.
lobby-options = Opciones
lobby-change = Cambiar
lobby-table-options = Opciones de mesa
lobby-apply = Aplicar
lobby-rated = Puntúa
lobby-casual = Amistosa
lobby-no-timer = Turnos sin reloj
lobby-public = Pública
lobby-private = Privada
lobby-password = Contraseña
lobby-host-witnesses = La app del anfitrión también hace de testigo que puntúa esta partida. No puede ver cartas ni falsear jugadas, pero decide quién está ausente.
lobby-host = Dirige
lobby-ready = Confirmó
lobby-not-ready = Pendiente
lobby-starting = Empezando…
lobby-watching = Estás mirando
lobby-alone = Hace falta alguien más
lobby-awaiting = { $name } no confirmó
lobby-start = Empezar
lobby-start-without = Empezar sin { $name }
lobby-start-without-many = Empezar sin { $count } personas
lobby-start-question = ¿Empezar ya?
lobby-start-anyway = Empezar
lobby-left-out =
    { $count ->
        [one] { $names } no confirmó y solo verá esta partida.
       *[other] { $names } no confirmaron y solo verán esta partida.
    }
lobby-surplus =
    { $count ->
        [one] Una persona esperará asiento en la cola.
       *[other] { $count } personas esperarán asiento en la cola.
    }
lobby-queued = Esperando asiento
lobby-node-down = El nodo no responde: nadie puede unirse y esta lista quizá no esté al día. La sala seguirá cuando vuelva.
lobby-reconnecting = Esperando al nodo…
lobby-get-ready = Confirmar
lobby-get-unready = Espera, todavía no

presence-left = Salió; juega un bot
presence-away = Ausente
presence-sitting-out = Descansando
presence-muted = Sin voz
presence-via-node = Por el nodo
presence-direct = Directa
presence-relayed = Indirecta
presence-bot = Bot { CLAUSE($level) }
presence-ping = { $kind } · { $millis } ms

chat-message = Mensaje
chat-send = Enviar
chat-empty = Nadie ha dicho nada aún.
chat-spectator = { $name } (mirando)
chat-mute-players = Silenciar gente
chat-mute = Callar a { $name }

halt-game-over = La partida terminó
halt-deal-over = La ronda terminó
halt-reconnecting = Reconectando…
halt-recovering = Alguien sale o vuelve…
halt-replaced = Un bot ocupó tu asiento y ahora estás mirando
halt-away = Se están saltando tus turnos
halt-stranded = Puede que la partida acabara en tu ausencia
halt-stepped-away = Te ausentaste
halt-seat-kept = Tu asiento se guarda { $time }
halt-bot-plays = Un bot juega hasta que vuelvas
halt-returning = Recuperando tu asiento…
halt-all-away = Los demás no están. Se espera { $time }
halt-others-away =
    { $count ->
        [one] { $names } no está. Su asiento se guarda { $time }
        [2] { $names } no están. Entra un bot en { $time }
       *[other] Hay { $count } ausentes. Entra un bot en { $time }
    }
halt-paused =
    { $you ->
        [yes] Pausaste la partida
       *[no] { $name } pausó la partida
    }
halt-resume = Seguir
halt-play-on = Seguir con bots
halt-come-back = Ya volví
halt-show-scores = Ver puntos
halt-awaiting = Esperando a { $names }: { $seconds } s para volver
halt-awaiting-many = Esperando a { $count } personas: { $seconds } s para volver

alone-question = ¿Seguir con bots?
alone-confirm = Seguir
alone-casual = Los bots ocupan los demás asientos, y la partida no cuenta como victoria tuya.
alone-rated = Abandonas la partida puntuable, que cuenta como derrota si los demás la terminan. La partida contra los bots no puntúa.

leave-question = ¿Dejar la partida?
leave-confirm = Salir
leave-lobby = Dejas tu asiento en esta mesa.
leave-offline = La partida terminará.
leave-casual = Un bot ocupa tu asiento y los demás siguen jugando.
leave-or-step-away = Un bot ocupa tu asiento y los demás siguen jugando. Para conservar tus cartas un rato, elige Ausentarse.
leave-rated = Esta partida puntúa: salir cuenta como derrota.
