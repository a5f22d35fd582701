### El entrenamiento de 24 y las ideas tras las soluciones.

training-name = Entrenar
training-title = Entrenar 24
training-pitch = Manos a tu nivel
training-status = Tu rating es { $rating }
training-status-due =
    { $count ->
        [one] Vuelve { $count } mano fallada
       *[other] Vuelven { $count } manos falladas
    }
training-rule = Sin fin y sin reloj. Las manos se ajustan a tu rating, que sube con cada una que resuelves y baja si pides pista o te rindes. Una mano fallada vuelve al día siguiente y una semana después, igual que las que saltas en Nivel, Reto o una carrera. Practicar una sola idea no puntúa.
training-how = Forma 24 con todas las cartas. Probar es gratis; una pista cuenta como fallo.
training-returns = Esta ya la fallaste. Prueba otra vez.
training-solved = ¡Bien! { $plainest }
training-rating = Rating
training-change = Última mano
training-in-a-row = Seguidas
training-idea = La idea: { $idea }
training-will-return = Esta mano vuelve mañana.
training-next = Otra mano
training-practice = Práctica: { $idea }
training-progress = Tu progreso
training-due = Por repasar
training-no-chart = Aquí verás tu rating a partir de la segunda mano.
training-chart = Tu rating de Entrenar pasó de { $first } a { $last } en { $count } manos.
training-ideas = Ideas
training-missed =
    { $count ->
        [0] Aún no salió
       *[other] Fallos: { $missed } de { $count }
    }
training-practise = Practicar
training-practise-idea = Practicar { $idea }
training-sent =
    { $count ->
        [one] La mano que fallaste vuelve mañana en Entrenar.
       *[other] Las { $count } manos que fallaste vuelven en Entrenar desde mañana.
    }
pad-give-up = Rendirse

idea-three-eights = 3 × 8
idea-three-eights-advice = Forma un 3 con unas cartas y un 8 con el resto.
idea-four-sixes = 4 × 6
idea-four-sixes-advice = Forma un 4 con unas cartas y un 6 con el resto.
idea-two-twelves = 2 × 12
idea-two-twelves-advice = Forma un 2 con unas cartas y un 12 con el resto.
idea-sum = una suma
idea-sum-advice = Acércate a 24 sumando o con un producto pequeño, y completa lo que falte.
idea-difference = un producto mayor
idea-difference-advice = Multiplica hasta pasarte un poco de 24 y resta la diferencia.
idea-quotient = un cociente
idea-quotient-advice = Forma un múltiplo de 24, como 48 o 72, y divídelo.
idea-fraction = una fracción
idea-fraction-advice = Suma o resta una fracción, y luego multiplica o divide por el resultado.
idea-none = Sin solución
idea-plainest = Más simple: { $equation } · Idea: { $idea }
idea-row-solved = { $time } · { $equation }
idea-row-missed =
    { $skipped ->
        [yes] { $time } · Saltada
       *[no] { $time } · Sin resolver
    }
idea-news =
    { $solved ->
        [yes] ¡Bien!
       *[no] Saltaste { $hand }.
    }
    { $plainest }
