### El Uno: cartas, opciones, jugadas y reglas.

uno-title = Uno
uno-pitch = Sigue el color o el número y quédate sin cartas.

uno-colour =
    { $colour ->
        [red] rojo
        [yellow] amarillo
        [green] verde
       *[blue] azul
    }
uno-colour-label =
    { $colour ->
        [red] Rojo
        [yellow] Amarillo
        [green] Verde
       *[blue] Azul
    }
uno-card = { $rank } { uno-colour }
uno-skip = Salto
uno-reverse = Giro
uno-draw-two = +2
uno-draw-four = +4
uno-wild = Comodín
uno-wild-four = Comodín +4
uno-unknown-card = una carta
uno-wild-as = { $card } ({ $colour })

uno-term-stacking = acumular
uno-term-official = reglas oficiales
uno-term-no-stacking = sin acumular
uno-term-no-challenge = sin desafío
uno-term-both = acumular y desafío
uno-term-drawing = robar hasta jugar
uno-term-seven-zero = 7-0
uno-term-jump-in = colarse
uno-term-multi-play = multicarta
uno-term-match = a { $goal } puntos
uno-preset-stacking = Acumular
uno-preset-stacking-hint = Responde a un +2 o +4 con otro y pasa el total.
uno-preset-official = Oficial
uno-preset-official-hint = Sin acumular. Un +4 se puede desafiar por farol.
uno-preset-party = Fiesta
uno-preset-party-hint = Acumular, con 7-0, colarse y multicarta.
uno-preset-own = A medida
uno-switch-stacking = Acumular castigos
uno-switch-challenge = Desafiar un +4
uno-switch-challenge-hint = Si era un farol, roba quien lo jugó
uno-seven-zero = 7-0
uno-seven-zero-hint = El 7 intercambia manos y el 0 las rota todas
uno-jump-in = Colarse
uno-jump-in-hint = Juega una carta idéntica fuera de turno
uno-multi-play = Multicarta
uno-multi-play-hint = Juega a la vez varias cartas del mismo número
uno-draw-until-playable = Robar hasta jugar
uno-draw-until-playable-hint = No se pasa mientras haya cartas que robar
uno-length = Duración
uno-length-one-deal = Una ronda
uno-length-match = A puntos
uno-target = Meta de puntos

uno-prompt-colour = Elige un color
uno-prompt-dealing = Barajando y repartiendo…
uno-prompt-checking = Revisando el +4…
uno-prompt-first-colour = Elige el primer color
uno-prompt-drawing = Robando…
uno-prompt-faces = +{ $count } para { $name }
uno-prompt-turn-of = Turno de { $name }
uno-prompt-play-or-pass = Juégala o pasa
uno-prompt-play-or-draw = Juégala o roba otra
uno-prompt-draw = Tu turno: roba una carta
uno-prompt-must-pass = Sin jugada: pasas
uno-prompt-stack = Acumula o roba { $count }
uno-prompt-challenge = Desafía o roba { $count }
uno-prompt-must-draw = Robas { $count }
uno-prompt-trade = Toca con quién cambiar manos
uno-prompt-exchanging = Cambiando manos…
uno-prompt-jump = ¡Puedes colarte!
uno-prompt-several = Toca cartas para sumar o quitar
uno-several-on-top = { $card } va encima
uno-hint = Pista: { $advice }
uno-prompt-timed = { $prompt } · { $seconds } s
uno-prompt-call =
    { $you ->
        [yes] ¡Rápido, di UNO!
       *[no] { $name } no ha dicho UNO
    }
uno-bluff-warning = Tienes el color en juego, así que es un farol

uno-turned = La primera carta es { $card }
uno-named =
    { $voice ->
        [you] Elegiste { $colour }
       *[other] { $name } eligió { $colour }
        [present] { $name } elige { $colour }
    }
uno-played =
    { $voice ->
        [you] Jugaste { $card }
       *[other] { $name } jugó { $card }
        [present] { $name } juega { $card }
    }
uno-jumped =
    { $voice ->
        [you] Te colaste con { $card }
       *[other] { $name } se coló con { $card }
        [present] { $name } se cuela con { $card }
    }
uno-traded =
    { $voice ->
        [you] Cambiaste manos con { $partner }
        [partner] { $name } cambió manos contigo
       *[other] { $name } cambió manos con { $partner }
        [present] { $name } cambia manos con { $partner }
    }
uno-hands-passed =
    { $present ->
        [yes] Cada mano avanza un asiento
       *[no] Las manos rotaron
    }
uno-drew =
    { $voice ->
        [you] Robaste { game-cards }
       *[other] { $name } robó { game-cards }
    }
uno-drew-and-passed =
    { $voice ->
        [you] Robaste una carta y pasaste
       *[other] { $name } robó una carta y pasó
    }
uno-passed =
    { $voice ->
        [you] Pasaste
       *[other] { $name } pasó
        [present] { $name } pasa
    }
uno-missed =
    { $voice ->
        [you] Se te pasó el turno
       *[other] { $name } faltó a su turno
        [present] { $name } no está y pierde el turno
    }
uno-skipped =
    { $voice ->
        [you] Perdiste el turno
       *[other] { $name } perdió turno
        [present] { $name } pierde turno
    }
uno-called =
    { $voice ->
       *[other] ¡UNO!
        [present] ¡{ $name } dice UNO!
    }
uno-caught =
    { $voice ->
        [you] Viste un UNO olvidado
        [shared] Olvido de UNO visto por { game-you-and }
       *[other]
            { $count ->
                [one] { $names } vio un UNO olvidado
               *[other] { $names } vieron un UNO olvidado
            }
        [present]
            { $count ->
                [one] { $names } atrapa a { $caught }
               *[other] { $names } atrapan a { $caught }
            }
    }
uno-bluffed =
    { $voice ->
        [you] Ibas de farol
       *[other] { $name } iba de farol
        [present] { $challenger } desafía el +4, que era un farol
    }
uno-was-honest =
    { $voice ->
       *[other] El +4 era legal
        [present] { $challenger } desafía el +4, que era legal
    }
uno-reshuffled =
    { $present ->
        [yes] El descarte se baraja y forma otro mazo
       *[no] Descarte barajado
    }
uno-scored =
    { $voice ->
        [you] Sumaste { $points }
        [shared] { $points } para { game-you-and }
       *[other]
            { $count ->
                [one] { $names } sumó { $points }
               *[other] { $names } sumaron { $points }
            }
        [present]
            { $points ->
                [one] La ronda y { $points } punto son para { $names }
               *[other] La ronda y { $points } puntos son para { $names }
            }
    }
uno-won-the-deal =
    { $voice ->
        [you] Ganaste la ronda
        [shared] Ronda para { game-you-and }
       *[other]
            { $count ->
                [one] { $names } ganó la ronda
               *[other] { $names } ganaron la ronda
            }
    }

uno-plays-and-calls = { $name } juega { $card } y dice UNO
uno-plays-and-trades = { $name } juega { $card } y cambia con { $partner }
uno-draws = { $name } roba
uno-draws-count = { $name } roba { $count }
uno-challenges = { $name } desafía el +4
uno-calls = { $name } dice UNO
uno-catches = { $name } ve un UNO olvidado
uno-stacked = El castigo sube a { game-cards }
uno-reversed = Cambia el sentido

uno-advise-play = jugar { $card }
uno-advise-trade = jugar { $card } y cambiar con { $partner }
uno-advise-draw = robar
uno-advise-pass = pasar
uno-advise-challenge = desafiar el +4
uno-advise-colour = elegir { $colour }
uno-advise-call = decir UNO
uno-advise-catch = pulsar «¡Te vi!»

uno-button-call = UNO
uno-button-called = UNO, se dirá con tu próxima carta
uno-button-challenge = Desafiar
uno-button-pass = Pasar
uno-button-catch = ¡Te vi!
uno-button-draw = Robar
uno-button-draw-count = Robar { $count }
uno-button-several = Varias
uno-button-play-count = Jugar { $count }
uno-trade-with = Cambiar con { $name }, { game-cards }
uno-bubble-jump = ¡Me cuelo!
uno-bubble-trade = ¡Cambio!
uno-shout = ¡UNO!
uno-bubble-skipped = Sin turno
uno-bubble-pass = Paso
uno-bubble-challenge = ¡Desafío!
uno-bubble-caught = ¡Te vi! +{ $count }
uno-bubble-bluff = ¡Farol! +{ $count }
uno-seat-awaited = no responde
uno-seat-away = ausente · { $count }
uno-seat-left = salió · { game-cards }
uno-seat-score = { $points } pts
uno-seat-points = { $holding } · { $score }
uno-deal-number = ronda { $deal }
uno-points-of-goal = { $score } de { $goal } puntos
uno-cards-left = con { game-cards }

uno-pile = Mazo, { game-cards }
uno-top-card = Descarte: { $card }
uno-pending = Castigo pendiente de { game-cards }
uno-colour-in-play = Color en juego: { uno-colour }
uno-direction =
    { $clockwise ->
        [yes] Sentido horario
       *[no] Sentido antihorario
    }
uno-picked-card = { $card }, elegida
uno-held-card =
    { $playable ->
        [yes] { $card }, jugable
       *[no] { $card }
    }

uno-error-no-match =
    { $wild ->
        [yes] { $card } no sirve: juega algo { uno-colour } o un comodín.
       *[no] { $card } no sirve: juega algo { uno-colour }, cualquier { $rank } o un comodín.
    }
uno-error-seat-count = El Uno es para 2 a 10 jugadores, no { $count }.
uno-error-challenge-with-stacking = El desafío del +4 no se puede combinar con acumular.
uno-error-no-seat = No tienes asiento en la partida.
uno-error-dealing = Espera las cartas.
uno-error-deal-over = La ronda terminó.
uno-error-window-open = Espera: aún se puede decir UNO o «¡Te vi!».
uno-error-name-colour-first = Elige antes el color del comodín inicial.
uno-error-not-held = No tienes esa carta.
uno-error-only-drawn-card = Tras robar, solo puedes jugar la carta robada.
uno-error-no-stacking = Debes robar { $count }: con estas reglas no se acumula.
uno-error-stack-on-two = Acumula un +2 o un +4, o roba { $count }.
uno-error-stack-on-four = Sobre un +4 solo va otro +4: juégalo o roba { $count }.
uno-error-colour-missing = Elige el color del comodín.
uno-error-colour-unwanted = Solo se elige color con un comodín.
uno-error-already-drew = Ya robaste: juega esa carta o pasa.
uno-error-nothing-to-draw = No queda nada que robar: juega o pasa.
uno-error-draw-before-passing = Roba una carta antes de pasar.
uno-error-penalty-pending = Con castigo no puedes pasar: roba { $count }.
uno-error-keep-drawing = Sigue robando hasta jugar una carta.
uno-error-challenge-off = Estas reglas no dejan desafiar el +4.
uno-error-nothing-to-challenge = No hay +4 que desafiar.
uno-error-nothing-to-call = Di UNO al quedarte con una carta.
uno-error-nobody-to-catch = No hay a quién atrapar.
uno-error-repeated = Eso ya lo hiciste.
uno-error-trade-missing = Elige con quién cambiar manos.
uno-error-trade-unwanted = Solo se cambian manos con 7-0, y con un 7 que no sea tu última carta.
uno-error-trade-with-self = No puedes cambiar manos contigo.
uno-error-no-such-seat = Ese asiento no es de esta mesa.
uno-error-one-at-a-time = Estas reglas permiten una carta a la vez.
uno-error-mixed-numbers = Las cartas que se juegan juntas deben ser del mismo número.
uno-error-no-twin = No es tu turno, y solo puedes colarte con { $card }.
uno-error-jump-too-late = No es tu turno, y es tarde para colarte.
uno-error-nothing-to-jump-on = No es tu turno, y nadie se cuela sobre la primera carta, un comodín o un castigo.
uno-error-jump-with-one = Cuélate con una carta.

uno-rule-aim = Quédate sin cartas antes
uno-rule-aim-text = En tu turno, juega una carta del mismo color, número o símbolo que la del descarte. O roba una, y luego juégala o pasa. Toca una carta para jugarla, o arrástrala fuera de tu mano. Cada color tiene su propia forma.
uno-rule-call = Di UNO
uno-rule-call-text = Pulsa UNO antes de jugar tu penúltima carta. Si lo olvidas, el juego espera hasta tres segundos y aún puedes pulsarlo, pero tras el primer segundo otra persona puede atraparte. Los bots esperan dos y medio.
uno-rule-catch = ¡Te vi!
uno-rule-catch-text = Si a alguien le queda una carta y no dijo UNO, «¡Te vi!» se enciende tras un segundo. Púlsalo antes de que lo diga y robará dos.
uno-rule-timer = Reloj de turno
uno-rule-timer-text = Si la mesa lo tiene, un anillo se vacía en torno a quien juega. Al agotarse, el juego roba y pasa por ti. Tras dos turnos seguidos así, lo hace al instante hasta que vuelvas.
uno-rule-drawing = Robar hasta jugar
uno-rule-drawing-text = Con esta opción no puedes pasar: juega la carta robada o roba otra.
uno-rule-stacking = Acumular
uno-rule-stacking-text = Responde a un +2 con cualquier +2 o un +4, y a un +4 con otro +4. Quien no lo haga roba todo el total.
uno-rule-challenge = El desafío
uno-rule-challenge-text = Quien recibe un +4 puede desafiarlo. Si quien lo jugó tenía una carta del color en juego, roba todo el castigo. Si no, lo roba quien desafió, y dos más.
uno-rule-seven-zero = Con un 7, toca a alguien y cambia tu mano por la suya. Un 0 pasa cada mano al siguiente asiento, en el sentido del juego. Tras ellos nadie dice UNO, y si son tu última carta, ganas sin más.
uno-rule-jump-in = Si tienes una carta idéntica a la recién jugada, se ilumina. Tócala antes de la siguiente jugada y el turno sigue desde ti. No vale sobre la primera carta, un comodín o un castigo.
uno-rule-multi-play = Pulsa Varias para jugar juntas cartas del mismo número. Una debe servir sobre el descarte, y la última que elijas queda encima. No vale tras robar.
uno-rule-points = Puntos
uno-rule-points-text = Quien gana suma las cartas de las demás manos: los números por su valor; Salto, Giro y +2, 20; los comodines, 50. A puntos, la meta es { $goal }.
uno-rule-keys = Teclado
uno-rule-keys-text = Izquierda y Derecha eligen carta, y Enter la juega. D roba, P pasa, U dice UNO, C atrapa o desafía, J se cuela, S elige varias, H da una pista contra bots, y R, Y, G o B eligen rojo, amarillo, verde o azul. T abre el chat.
uno-rule-skip = Quien sigue pierde su turno.
uno-rule-reverse = Cambia el sentido del juego. Entre dos, es un Salto.
uno-rule-draw-two = Quien sigue roba dos y pierde su turno.
uno-rule-wild = Va sobre cualquier carta y eliges color.
uno-rule-draw-four = Un comodín que además hace que quien sigue robe cuatro y pierda su turno.
