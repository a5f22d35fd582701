### Rankings, ratings, estadísticas, historial y logros.

figure-points = { $count } pts
figure-stage = Fase { $stage }
difficulty-within =
    { $difficulty ->
        [easy] fácil
        [normal] normal
       *[hard] difícil
    }

boards-no-node = Los rankings los llevan los nodos. Crea una mesa, únete a una o añade un nodo en Ajustes, y verás aquí los suyos.
boards-refresh = Recargar
boards-title = Rankings
boards-asking = Consultando nodo
boards-higher = Más arriba
boards-lower = Más abajo
boards-by-rating = Por rating
boards-by-points = Por puntos
boards-no-ratings = Aquí nadie tiene rating aún. Gana una partida puntuable e irás en cabeza.
boards-page = { $first } a { $last } de { $total }
boards-won-of =
    { $provisional ->
        [yes] Ganó { $wins } de { $games } · provisional
       *[no] Ganó { $wins } de { $games }
    }

rating-title = Rating
rating-none = Aún sin rating
rating-provisional = Provisional
rating-provisional-hint = Hasta jugar 10 partidas contra 3 o más rivales
rating-of = Rating de { $game }
rating-standing = #{ $rank } · { points }
rating-chart = Rating de { $first } a { $last } en { games-count }
rating-point = { $rating } el { $day }

stats-games = Partidas
stats-wins = Ganadas
stats-win-rate = % ganadas
stats-percent = { $share }%
stats-streak = Racha
stats-best-streak = Mejor racha
stats-best-score = Mejor marca

history-file = Ver un archivo
history-file-hint = Sirve cualquier registro de partida: guardado desde un replay, la línea de comandos o un nodo.
history-open = Abrir un replay
history-none = Aquí verás tus partidas, con sus replays.
history-now = Ahora
history-minutes-ago = Hace { $minutes } min
history-hours-ago = Hace { $hours } h
history-won = Ganaste: { $mode }
history-lost = Perdiste: { $mode }
history-left = Dejaste { $mode }

award-first-uno-win = Manos vacías
award-first-uno-win-task = Gana una vez al Uno
award-catch = ¡Te vi!
award-catch-task = Atrapa a quien olvidó decir UNO
award-pass-the-stack = ¡Que quema!
award-pass-the-stack-task = Pasa un castigo de 8 cartas o más
award-multiplayer-win = Buena compañía
award-multiplayer-win-task = Gana una partida a otra persona
award-first-answer = Veinticuatro
award-first-answer-task = Forma 24 por primera vez
award-ten-answers = En forma
award-ten-answers-task = Forma 24 diez veces
award-hundred-points = Centena
award-hundred-points-task = Suma 100 puntos en total al 24
award-quick-answer = De un vistazo
award-quick-answer-task = Responde en 10 segundos
award-three-times = Multiplicador
award-three-times-task = Usa tres × en una operación
award-ten-point-turn = Obra maestra
award-ten-point-turn-task = Suma 10 puntos en un turno
award-fraction = En pedazos
award-fraction-task = Resuelve una mano que exija una fracción
award-classic-with-no-skip = Mano por mano
award-classic-with-no-skip-task = Termina un Clásico sin saltar
award-clean-level = Impecable
award-clean-level-task = Termina un Nivel sin castigos
award-stage-ten = Maratón
award-stage-ten-task = Llega a la fase 10 en Reto
award-first-daily = Primer día
award-first-daily-task = Supera un Diario
award-week-streak = Semana llena
award-week-streak-task = Supera el Diario 7 días seguidos
