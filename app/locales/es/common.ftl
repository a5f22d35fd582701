### Palabras que comparten muchas pantallas.

list-empty = nadie
list-more = { $most }, { $next }
list-end = { $most } y { $last }

date-day = { $day } { month-name } { $year }
date-day-of-month = { $day } { month-name }
date-month = { month-name } { $year }
month-name =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
time-with-tenths = { $clock },{ $tenths }

back = Atrás
close = Cerrar
cancel = Cancelar
try-again = Reintentar
you = Tú
link-copied = Enlace copiado.
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
games-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil

number-card = Carta { $value }
labelled-value = { $label }: { $value }
stepper-more = Más { CLAUSE($label) }
stepper-fewer = Menos { CLAUSE($label) }
seconds-left =
    { $seconds ->
        [one] Queda { $seconds } s
       *[other] Quedan { $seconds } s
    }

chat-quote = { $name }: { $words }
seated-elsewhere = Ya tienes asiento en una mesa. Sal de ella y pulsa Unirse en el inicio.
achievements-earned =
    { $count ->
        [one] Logro: { $titles }.
       *[other] Logros: { $titles }.
    }

file-saved = Guardado: { $place }.
file-path = Ruta del archivo
file-save = Guardar
file-open = Abrir
file-drop = Suelta el archivo en esta ventana o escribe su ruta.
file-exists = Ya hay un archivo con ese nombre: elige otro.
file-download = Descargar
file-choose = Elegir archivo
file-refused = El navegador no lo permitió.
