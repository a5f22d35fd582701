### El 24 en solitario y el panel con el que se juega en todos los modos.

pad-plus = Más
pad-minus = Menos
pad-times = Por
pad-divide = Entre
pad-equation = Operación
pad-type = O escríbela
pad-submit = Enviar
pad-undo = Atrás
pad-clear = Borrar
pad-hint = Pista
pad-skip = Saltar
pad-enter-skips = Enter salta la mano.
pad-enter-hints = Enter da una pista.
pad-all-used = No quedan cartas.
pad-card-first = Elige una carta.

hint-question = ¿Ver una pista?
hint-price = Con una pista, la partida pasa a ser de práctica: no marca récord ni suma a tus estadísticas.
hint-take = Ver la pista
hint-unsolvable = Estas cartas no dan 24: sáltalas.
hint-last-step = Busca { $last }.
hint-both-steps = Empieza con { $first } y busca { $last }.
hint-answer = Una forma: { $equation }.

lesson-title = Cómo formar 24
lesson-skip = Saltar
lesson-skip-label = Saltar el ejemplo
lesson-start =
    Forma 24 usando cada carta una vez.
    Empieza tocando el 7.
lesson-first-operator = Ahora toca −.
lesson-first-card = Toca el 5 para calcular 7 − 5.
lesson-second-operator = Las dos cartas ya son un 2. Toca ×.
lesson-second-card = Toca el 4.
lesson-third-operator = Eso da 8, y queda una carta. Toca ×.
lesson-third-card = Toca el 3: 8 × 3.
lesson-made-card = Toca la carta que formaste.
lesson-astray = Busca tu propio camino o pulsa Atrás para seguir el ejemplo.
lesson-typing = También puedes escribir: prueba (7-5)*4*3 y Enter.
lesson-more = Valen fracciones y pasos negativos. Con teclado, escribe sin más; S y Enter salta una mano.
lesson-play = Jugar
lesson-scored = Ese es todo el juego, y sumaste { points }. Cada + o − vale 1, cada × 2 y cada ÷ 3, con extra por usar todas las cartas y por repetir × o ÷.

solo-classic = Juega toda la baraja y suma todo lo que puedas. Hay manos sin solución.
solo-level = Resuelve diez manos contra reloj. Fallar o saltar suma 10 segundos.
solo-challenge = Tienes cinco minutos. Cada acierto suma otro, y las manos se complican.
solo-hand = Mano
solo-ranked = Ranking
solo-ranked-hint = Va al ranking del nodo. Sin pistas.
solo-hints = Hay pistas. Si usas una, la partida no marca récord.
solo-start = Empezar
solo-record = Tu récord
solo-example = Ver un ejemplo
solo-asking = Pidiendo partida de ranking al nodo…
solo-unranked = Sin ranking
solo-not-ranked = Partida sin ranking: { CLAUSE($cause) }.
solo-cards-up-to = Cartas del 1 al { $highest }
solo-four-cards = 4 cartas
solo-five-cards = 5 cartas

run-points = Puntos
run-hand = Mano
run-skips = Saltos
run-puzzle = Mano
run-time = Tiempo
run-penalties = Castigos
run-time-left = Quedan
run-stage = Fase
run-finish = Terminar
run-give-up-question = ¿Te rindes?
run-give-up = Rendirse
run-give-up-practice = Es de práctica, así que no contará. No podrás retomarla.
run-give-up-classic = Cuenta como partida abandonada y no podrás retomarla.
run-give-up-streak = Cuenta como partida abandonada, corta tu racha y no podrás retomarla.
run-paused = El reloj está parado.
run-not-paused = Es una partida de ranking: el reloj no se para.
run-to-go =
    { $left ->
        [one] ¡Bien! Falta { $left }.
       *[other] ¡Bien! Faltan { $left }.
    }
run-nudge = { $sign }{ $seconds } s

run-played-out = Se acabó la baraja
run-all-solved = ¡Diez resueltas!
run-time-up = ¡Tiempo!
run-finished-early = Final anticipado
run-cleared = Superaste todas las manos
run-difficulty = Dificultad
run-solved = Aciertos
run-no-record = Con pistas no hay récord.
run-first-record = Tu primer récord.
run-handing-in = Enviando la partida…
run-leaderboard = Ranking
run-options = Opciones
run-again = Otra partida
run-hands = Tus manos
run-standing = Tienes el puesto { $rank } de { $total } en el ranking.
run-new-record = ¡Nuevo récord! El anterior era { $old }.
run-old-record = Tu récord es { $old }.
run-standing-timed = { run-standing } El nodo cronometró { $time }.
run-not-placed = La partida no está en el ranking: { CLAUSE($cause) }.

daily-title = 24 Diario · { $date }
daily-status-solved = Resuelto · racha de { $streak }
daily-status-streak =
    { $streak ->
        [one] Mantén tu racha de { $streak } día
       *[other] Mantén tu racha de { $streak } días
    }
daily-status-new = La mano de hoy, igual para todos
daily-how = Forma 24 con todas las cartas. Probar es gratis, y cuenta tu primer acierto.
daily-submit = Da 24. Envíalo, o vuelve atrás y busca más puntos.
daily-queued = Tu respuesta se guardó e irá al ranking cuando el nodo responda.
daily-solved = Resuelto
daily-best = Máximo posible
daily-streak = Días de racha
daily-next = Próxima mano
daily-now = Ahora
daily-unbeatable = Nadie puede sumar más.
daily-play-today = Jugar la mano de hoy
daily-solutions-about = Cada una está escrita como más puntos da.
daily-not-placed = Tu respuesta no está en el ranking: { CLAUSE($cause) }.
daily-solutions =
    { $count ->
        [one] { $count } solución para { $hand }
       *[other] { $count } soluciones para { $hand }
    }
daily-share-text =
    Wildsum 24 Diario · { $date }
    { $squares } { $best ->
        [yes] ¡Máximo posible!
       *[no] Resuelto
    }
daily-share-streak =
    { $streak ->
        [one] 🔥 Racha de { $streak } día
       *[other] 🔥 Racha de { $streak } días
    }
daily-status-given-up = Mañana hay una mano nueva
daily-how-late = Forma 24 con todas las cartas. Los días pasados no dan racha ni ranking.
daily-archive = Días pasados
daily-given-up = En esta te rendiste.
daily-give-up-question = ¿Te rindes?
daily-give-up-price =
    { $late ->
        [yes] Verás las soluciones y ya no podrás responder a esta mano.
       *[no] Verás las soluciones y ya no podrás responder a esta mano. Se corta tu racha.
    }
daily-show-solutions = Ver las soluciones

answer-empty = No hay respuesta.
answer-too-long = La operación es demasiado larga.
answer-too-deep = Hay demasiados paréntesis anidados.
answer-character = «{ $character }» no vale en una operación: usa las cartas, + − × ÷ y paréntesis.
answer-not-held = No hay ningún { $number } en las cartas.
answer-overused = El { $card } se usa demasiadas veces.
answer-joined = No se pueden juntar cartas para escribir { $number }.
answer-sign = Un número no puede llevar signo delante.
answer-missing-operator = Falta un operador entre dos cartas.
answer-missing-card = Falta una carta junto al { $sign }.
answer-unclosed = Falta cerrar un paréntesis.
answer-unopened = Se cierra un paréntesis que no se abrió.
answer-after-equals = Lo que sigue al signo igual debe dar 24.
answer-no-operator = Eso no es una operación. Une las cartas con + − × ÷.
answer-division-by-zero = Eso divide entre cero.
answer-unused =
    { $count ->
        [one] Falta usar el { $cards }.
       *[other] Falta usar { $cards }.
    }
answer-makes = Eso da { $value }.
run-over = La partida terminó.
run-backwards = El tiempo retrocede.
run-cannot-finish = Para terminar antes hay que pasar la fase 3 del Reto con más de 30 s.
