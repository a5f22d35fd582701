### El 24 en el inicio, en la mesa, en los rankings y en las reglas.

make24-name = 24
make24-pitch = Suma, resta, multiplica y divide para formar 24.
make24-how-to = Forma 24 con todas las cartas. Toca carta, operador y carta, o escribe.
make24-on-your-own = En solitario
make24-in-turns = Clásico, por turnos con más gente
make24-with-bots = Con bots
make24-with-bots-label = 24 con bots

make24-classic = Clásico
make24-classic-title = 24 Clásico
make24-classic-pitch = Toda la baraja, por puntos
make24-level = Nivel
make24-level-title = 24 Nivel
make24-level-pitch = Diez contra reloj
make24-challenge = Reto
make24-challenge-title = 24 Reto
make24-challenge-pitch = Que no se acabe el reloj
make24-daily = Diario
make24-daily-title = 24 Diario

classic-values = Valores
classic-values-to = 1 a { $highest }
classic-hand = Mano

classic-will-skip = Saltarás cuando te toque. Toca una carta para repensarlo.
classic-will-play = Se jugará cuando llegue tu turno.
classic-hands-hidden = Cada mano se muestra una vez jugada.
classic-hands-played = Manos jugadas
classic-over = Se acabó
classic-dealing = Reparto…
classic-final-round = Última ronda
classic-thinking = { $name } está pensando
classic-round = Ronda { $round } de { $rounds }
classic-to-play = { classic-round } · Juega { $name }
classic-seat-away = { $name } (ausente)
classic-seat-left = { $name } (salió)
classic-away-short = Ausente
classic-left-short = Salió
classic-seat-timed =
    { $seconds ->
        [one] { $seat }, queda { $seconds } s
       *[other] { $seat }, quedan { $seconds } s
    }
classic-error-seats = Clásico es para 1 a 4 asientos, no { $count }.
classic-error-not-a-hand = Esas cartas no son una mano de esta baraja.

classic-answered =
    { $voice ->
        [you] Sumaste { $points } con { $equation }
       *[other] { $name } sumó { $points } con { $equation }
        [present] { $name } suma { $points } con { $equation }
    }
classic-missed =
    { $voice ->
        [you] Saltaste { $hand }
       *[other] { $name } saltó { $hand }
        [present] { $name } salta { $hand }, aunque { $best } da 24
    }
classic-skipped =
    { $voice ->
        [you] Saltaste { $hand }
       *[other] { $name } saltó { $hand }
        [present] { $name } salta { $hand }, que no tiene solución
    }
classic-away = { $name } no está y pierde el turno
classic-skips = { $name } salta
classic-no-solution = Sin solución
classic-best-possible = El máximo posible
classic-best = Mejor: { $equation } vale { $points }
classic-news =
    { $done }.
    { $possible }.
classic-row-answer = { $equation } vale { $points }
classic-row-skipped = Saltada
classic-row = { $hand }. { $done }. { $possible }
classic-row-of = { $hand }. { $name }: { $done }. { $possible }

classic-board = Rating 24
make24-board-today = Hoy
make24-board-day-before = Día anterior
make24-board-day-after = Día después
make24-board-no-runs = Nadie ha terminado aún una partida de ranking.
make24-board-no-dailies = Nadie ha resuelto este Diario aquí.
make24-board-streak = Racha de { $count }
make24-stage-with-points = Fase { $stage } con { points }
make24-stats-answers = Respuestas
make24-stats-skips = Saltos
make24-stats-finished = Terminadas
make24-stats-solved = Resueltos
make24-stats-best-answer = Mejor jugada
make24-stats-best-on = Récord en { difficulty-within }

make24-rule-aim = Forma 24
make24-rule-aim-text = Usa cada carta una sola vez, con + − × ÷ y paréntesis. Valen fracciones y pasos negativos, así que 8 ÷ (3 − 8 ÷ 3) cuenta. No vale juntar cifras ni poner un signo delante de un número.
make24-rule-score = Puntos
make24-rule-score-text = Cada + o − vale 1, cada × 2 y cada ÷ 3. Dos o más × suman 1, igual que dos o más ÷. Cuatro cartas suman 1, y cinco, 2.
make24-rule-hints = Pistas
make24-rule-hints-text = Si la partida no puntúa ni es de ranking, Pista da el último paso, luego el primero y luego la respuesta. Desde la primera pista es de práctica y no cuenta.
make24-rule-clock = El reloj
make24-rule-clock-text = Se para, y las cartas se tapan, mientras lees las reglas o cambias Ajustes. En una partida de ranking el reloj es el del nodo y nunca se para.
make24-rule-input = Toca o escribe
make24-rule-input-text = Toca una carta, un operador y otra carta para unirlas. O escribe, con * y /, y pulsa Enter. Retroceso deshace, y S o H con Enter salta o da una pista.
make24-rule-classic = En cada ronda todos reciben una mano. En tu turno, suma puntos con una operación o salta. Fallar es gratis, y hay manos sin solución. Al acabarse la baraja, gana quien tenga más puntos. Puedes responder antes de tu turno. Si la mesa tiene reloj, agotar el tiempo cuenta como saltar.
make24-rule-level = Resuelve diez manos contra reloj. Fallar suma 10 segundos, igual que saltar, que reparte otra mano. Todas las manos tienen solución. El menor tiempo es el récord.
make24-rule-challenge = Empiezas con cinco minutos. Cada acierto suma un minuto y una fase, y saltar cuesta 15 segundos. Fallar es gratis. Llega lo más lejos que puedas antes de que se acabe el tiempo. Pasada la fase 3, con más de 30 segundos, Terminar cierra la partida y conserva tu fase.
make24-rule-daily = Una mano al día, igual para todos, que cambia a tu medianoche. Prueba cuanto quieras, pero solo da puntos tu primer acierto. Vuelve mañana para hacer racha. Los días pasados están en el calendario y no cuentan para la racha.
