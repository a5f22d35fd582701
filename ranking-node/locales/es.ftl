### Las páginas públicas del nodo.

game-name =
    { $id ->
        [uno] Uno
       *[other] { $id }
    }
mode-classic = Clásico
mode-level = Nivel
mode-challenge = Reto
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil

list-more = { $most }, { $next }
list-end = { $most } y { $last }
date-day = { $day }/{ $month }/{ $year }
date-month = { $month }/{ $year }
date-week = Semana del { $day }

tab-daily = Diario
tab-games = Partidas
play = Jugar
nav-boards = Rankings
nav-pages = Páginas
previous = ← Anterior
next = Sigue →
contact = Contacto:
times-in-utc = Horas en UTC.
this-node = Este nodo
operator = Operador
not-found = No existe
not-found-text = Esa página, persona o partida no existe en este nodo.
cannot-show = No se puede ver esta página
partial = Son rankings parciales.
partial-text =
    { $count ->
        [one] Falta { $count } resultado que este nodo no puede comprobar hasta que se actualice.
       *[other] Faltan { $count } resultados que este nodo no puede comprobar hasta que se actualice.
    }

rank = Puesto
player = Nombre
players = Jugadores
rating = Rating
provisional = Provisional
points = Puntos
wins = Ganadas
games = Partidas
game = Partida
score = Puntos
time = Tiempo
stage = Fase
streak = Racha
date = Fecha
day = Día
when = Cuándo
winner = Ganó
against = Contra
result = Resultado
board = Ranking
best = Récord

board-title = Ranking de { $game }
board-about = El rating mide la habilidad, y los puntos premian jugar mucho. Un «?» indica que es provisional.
board-about-period = Todos empiezan de cero, y cuentan los puntos ganados en este periodo.
board-by-rating = Por rating
board-by-points = Por puntos
board-solo = { $mode } a solas
board-about-classic = La mejor marca de cada persona con una baraja.
board-about-level = Las diez manos más rápidas de cada persona, con castigos.
board-about-challenge = La fase más alta que alcanzó cada persona contra el reloj.
board-daily = Diario del { $day }
board-about-daily = Una mano para todos, con orden por puntos y luego por racha. La rapidez no cuenta.
board-dated = { $dates }.
board-week = Semana
board-month = Mes
board-all-time = Histórico
board-periods = Periodos
board-related = Otros rankings
board-past-winners = Ya ganaron
board-no-winners = Nadie aún.
board-earlier-winners = Ganaron antes
board-empty = Aún no hay nadie en el ranking.
board-be-first = Estrénalo tú.

games-latest = Lo más reciente
games-about = Partidas puntuables del nodo y su liga; primero, quien ganó.
games-none = Aún no hay partidas.
game-won = Ganó
game-left = Salió
game-lost = Perdió
game-not-counted = no cuenta
game-title = Partida de { $game }
game-won-by =
    { $count ->
        [one] { $names } ganó al { $game }
       *[other] { $names } ganaron al { $game }
    }
game-players = { $count } jugadores
game-limit = Entre dos mismas personas solo cuentan algunas partidas al día.
game-replay = Ver el replay
game-download = Descargar el registro
game-check = Compruébalo tú
game-check-text = Cada jugada va firmada, y este comando comprueba todo el registro sin conexión:
game-witness = Testigo

player-key = Clave:
player-rated = Rating de { $game }
player-figures = El rating mide la habilidad y empieza en 1000. Un «?» indica que se basa en pocas partidas. El puesto va por rating. Los puntos premian jugar: 25 por victoria, menos 10 por derrota. Ganadas y Partidas solo cuentan las puntuables.
player-bests = Sus récords
player-bests-about = Su mejor partida en cada ranking y el puesto que ocupa.
player-board = { $mode }, { CLAUSE($difficulty) }
player-best-points = { $score } puntos
player-best-time = { $score } min
player-best-stage = fase { $score }
player-dailies = Diarios
player-dailies-about = Resueltos: { $count }. Los puntos son lo que valió su respuesta, y la racha, los días seguidos que llevaba entonces.
player-games = Puntuables
player-range = mínimo { $low }, máximo { $high }
player-chart = Rating por fecha: { player-range }
