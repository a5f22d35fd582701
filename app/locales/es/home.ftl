### La pantalla de inicio y cómo llegar de ella a una mesa.

home-join = Unirse
home-invite = Enlace o código
home-host = Crear mesa
home-host-hint = Invita por enlace
home-rooms = Mesas abiertas
home-rooms-hint = Únete o mira
home-friends = Jugar con amigos
home-settings = Ajustes
home-boards = Rankings
home-profile = Perfil
home-title = Wildsum
home-play-now = Jugar ya
home-options = Opciones
home-quick-play = Juego rápido
home-banner = { $name }. { $pitch }
home-options-of = Opciones: { $game }
home-quick-play-of = Juego rápido: { $game }

draft-level-easy = Fácil
draft-level-normal = Normal
draft-level-hard = Difícil
draft-seats = Asientos
draft-bots = Bots
draft-turn = Tiempo por turno
draft-rated = Puntúa
draft-rated-hint = Cuenta para el ranking. Sin bots, y salir es perder.
draft-public = Pública
draft-public-hint = Cualquiera la ve entre las mesas abiertas
draft-grace = Cuánto esperar a quien pierde la conexión
draft-keep = Cuánto guardar el asiento a quien se ausenta
draft-table = Mesa
draft-opponents = Rivales
draft-password = Contraseña
draft-password-hint = Contraseña, si quieres
draft-rules = Reglas
draft-play-bots = Jugar contra bots
draft-start = Empezar
draft-host = Crear mesa
draft-open = Abrir la mesa
draft-no-timer = Libre
draft-seconds = { $seconds } s
draft-minutes = { $minutes } min
draft-against-bots =
    { $count ->
        [one] { $count } bot { CLAUSE($level) } · { $rules }
       *[other] { $count } bots en { CLAUSE($level) } · { $rules }
    }

rooms-title = Mesas abiertas
rooms-looking = Buscando mesas…
rooms-nearby-only = Solo aparecen las mesas de tu red. Añade un nodo en Ajustes para ver más.
rooms-none = No hay mesas
rooms-none-hint = Las mesas públicas salen aquí en cuanto se abren.
rooms-host = Crear mesa
rooms-join = Unirse
rooms-join-next = Unirse a la cola
rooms-watch = Mirar
rooms-playing = En juego
rooms-rated = Puntúa
rooms-password = Contraseña
rooms-nearby = En tu red
rooms-newer = { $game } · requiere actualizar Wildsum
rooms-quick = { $game } rápido
rooms-seats = { $taken } de { $count } asientos
rooms-enter =
    { $join ->
        [yes] Unirse: mesa de { $host }
       *[no] Mirar: mesa de { $host }
    }

recent-title = Salas recientes
recent-with =
    { $others ->
        [0] { $name }
       *[other] { $name } +{ $others }
    }
recent-detail = { $game } · { $when }
recent-forget = Olvidar sala { $code }
