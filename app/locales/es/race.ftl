### Las carreras de 24.

race-name = Carrera
race-title = 24 Carrera
race-pitch = Contra amigos, clase o bots
race-sprint = Sprint
race-duel = Duelo
race-format-about =
    { $duel ->
        [yes] Una mano para todos a la vez. Se la lleva el acierto más rápido.
       *[no] Las mismas manos, cada cual a su ritmo. Gana quien más resuelva.
    }
race-minutes = Minutos
race-length = Manos
race-hands =
    { $count ->
        [one] { $count } mano
       *[other] { $count } manos
    }
race-own-hands = manos del anfitrión
race-with-bots = Bots
race-with-people = Amigos o una clase
race-watch = Solo miro
race-watch-hint = Para un proyector: código y posiciones en vivo
race-hush = Apagar el chat
race-hide-last = Ocultar los últimos nombres
race-use-list = Usar mis manos
race-drop-list = Quitar { race-hands }
race-list-about = Un archivo de texto o CSV con una mano por línea, como 3 3 8 8.
race-list-card = Línea { $line }: «{ $word }» no es una carta. Usa 1 a 13, o A, J, Q y K.
race-list-size = Línea { $line }: una mano tiene 3 a 5 cartas.
race-list-cell = Línea { $line }: la celda { $cell } está vacía. Llénala o quítala.
race-list-unsolvable = Línea { $line }: { $hand } no puede dar 24.
race-list-empty = El archivo no tiene manos.
race-list-too-long = Una carrera admite hasta { $most } manos.
race-awaiting = Esperando rivales
race-awaiting-start = Esperando la salida
race-rule-sprint = Todos reciben las mismas manos en el mismo orden, cada vez más difíciles, y van a su ritmo. Fallar o saltar bloquea tu panel 3 segundos. Gana quien resuelva más y, si hay empate, quien acabó antes. Quien llega tarde tiene el tiempo que quede.
race-rule-duel = Todos reciben una mano a la vez, y se la lleva el acierto más rápido. Fallar bloquea tu panel 3 segundos. Tras un minuto, la mano no es de nadie. Gana quien se lleve más y, si hay empate, el menor tiempo total.
refused-hushed = El anfitrión apagó el chat.

race-get-ready =
    { $duel ->
        [yes] Prepárate. El acierto más rápido se lleva cada mano.
       *[no] Prepárate. Resuelve cuantas manos puedas.
    }
race-place = Puesto
race-taken = Ganadas
race-next-hand = Resuelta en { $time }. ¡Mano { $number }!
race-duel-hand = Mano { $number } de { $count }
race-duel-open = ¿Quién acierta ya?
race-duel-taken =
    { $you ->
        [yes] La ganaste en { $time }
       *[no] { $name } la ganó en { $time }
    }
    { $equation }
race-duel-nobody =
    Nadie acertó.
    { $plainest }
race-through = Terminaste todas las manos. Los demás siguen en carrera.
race-rejoining = Volviendo a la carrera…
race-finishing = ¡Fin! Llegan las últimas respuestas…
race-line = { $rank }. { $name }: { $solved }
race-on-hand = Mano { $number } · { $time }
race-hidden-name = Alguien
race-room =
    { $unread ->
        [0] Gente y chat
       *[other] Gente y chat, { $unread } sin leer
    }
race-room-title = Gente y chat
race-join = Participar
race-leave = La carrera sigue sin ti, y las manos que resolviste cuentan igual.
pad-locked = Bloqueo de { $seconds } s. { $message }

race-again = Otra carrera
race-solved-alone = Resolviste { race-hands }
race-row-taken = { $time } · { $name }
race-troubles = Las manos que más costaron
race-row-trouble = Mano { $number }: { $solved } de { $count } · media { $time }
race-report = Guardar datos
race-report-about = Un CSV para hoja de cálculo, con la respuesta y el tiempo de cada persona por mano.
race-stats-most = Más manos
race-challenge = Retar a alguien
race-no-challenge = Resuelve antes una mano, para que haya un ritmo que superar.
race-challenge-text =
    Resolví { race-hands } de 24 en un Sprint de Wildsum. ¿Superas mi ritmo?
    { $app ->
        [yes] Pega esto en Wildsum como invitación: { $link }
       *[no] { $link }
    }
race-challenged = { $name } resolvió { race-hands }
race-challenge-about = Recibes las mismas manos y compites contra ese ritmo.
race-challenge-damaged = El enlace del reto está cortado o alterado. Cópialo entero.
race-challenge-newer = Ese reto viene de una versión más nueva de Wildsum.
