### Si un resultado está en su ranking, y por qué una partida no tiene replay.

placing-placed = El resultado está en el ranking.
placing-waiting = El resultado está guardado en el dispositivo donde se jugó e irá al ranking cuando el nodo responda.
placing-refused = El resultado no está en el ranking: el nodo no lo aceptó.
placing-unheard = Este dispositivo no sabe si el resultado llegó al ranking.
placing-unranked = Esta partida no es de ranking, así que no figura.
placing-guest = En modo invitado no entras en los rankings.
run-queued =
    La partida se guardó e irá al ranking cuando el nodo responda. { $timed ->
        [yes] El nodo lleva su tiempo, así que debe llegar enseguida.
       *[no] Puede esperar un día, y no tienes que quedarte.
    }
daily-handing-in = Mirando el ranking…
daily-no-node = Tu respuesta se guardó. Irá a un ranking si hoy juegas en un nodo.
daily-absent = Tu respuesta no está en el ranking del nodo.
daily-unknown = No se puede buscar tu respuesta en el ranking: { CLAUSE($cause) }.

history-placed = En el ranking
history-waiting = En espera
history-refused = Fuera del ranking
history-unheard = Sin confirmar
history-unranked = Sin ranking
history-no-replay = Sin replay
history-replays-stay = El replay se queda en el dispositivo donde se jugó. Solo las partidas puntuables se ven desde cualquiera.
no-replay-solo = En solitario no hay replay.
no-replay-left = No hay replay porque saliste antes del final.
no-replay-elsewhere = Esta partida se jugó en otro dispositivo, y su replay está allí.
no-replay-old = Su replay ya no está. Este dispositivo guarda los últimos { $count }.
no-replay-elsewhere-or-old = Su replay está en el dispositivo donde se jugó, salvo que tenga { $count } más nuevos.
