### O Treino de 24 e as ideias por trás das soluções.

training-name = Treino
training-title = 24 Treino
training-pitch = Mãos do seu nível
training-status = Seu rating é { $rating }
training-status-due =
    { $count ->
        [1] { $count } mão para rever
       *[other] { $count } mãos para rever
    }
training-rule = Sem fim e sem relógio. As mãos acompanham seu rating, que sobe a cada acerto e cai se você pedir dica ou desistir. Uma mão que você errou volta no dia seguinte e de novo uma semana depois, assim como as que você pula no Nível, no Desafio ou na Corrida. Praticar uma só ideia não muda o rating.
training-how = Faça 24 com todas as cartas. Tente à vontade, mas dica conta como erro.
training-returns = Você já errou esta. Tente de novo.
training-solved = Certo! { $plainest }
training-rating = Rating
training-change = Última mão
training-in-a-row = Seguidas
training-idea = A ideia: { $idea }
training-will-return = Esta mão volta amanhã.
training-next = Próxima mão
training-practice = Prática: { $idea }
training-progress = Seu progresso
training-due = Para rever
training-no-chart = O gráfico do seu rating aparece a partir da segunda mão.
training-chart = Seu rating no Treino foi de { $first } a { $last } em { $count } mãos.
training-ideas = Ideias
training-missed =
    { $count ->
        [0] Ainda não saiu
       *[other] Errou { $missed } de { $count }
    }
training-practise = Praticar
training-practise-idea = Praticar { $idea }
training-sent =
    { $count ->
        [1] A mão que você errou volta amanhã no Treino.
       *[other] As { $count } mãos que você errou voltam no Treino a partir de amanhã.
    }
pad-give-up = Desistir

idea-three-eights = 3 × 8
idea-three-eights-advice = Faça um 3 com algumas cartas e um 8 com o resto.
idea-four-sixes = 4 × 6
idea-four-sixes-advice = Faça um 4 com algumas cartas e um 6 com o resto.
idea-two-twelves = 2 × 12
idea-two-twelves-advice = Faça um 2 com algumas cartas e um 12 com o resto.
idea-sum = uma soma
idea-sum-advice = Chegue perto de 24, somando ou com um produto pequeno, e complete o resto.
idea-difference = um produto maior
idea-difference-advice = Multiplique até passar um pouco de 24 e tire a diferença.
idea-quotient = um quociente
idea-quotient-advice = Monte um múltiplo de 24, como 48 ou 72, e depois divida.
idea-fraction = uma fração
idea-fraction-advice = Some ou subtraia uma fração e multiplique ou divida pelo resultado.
idea-none = Sem solução
idea-plainest = Simples: { $equation } · Ideia: { $idea }
idea-row-solved = { $time } · { $equation }
idea-row-missed =
    { $skipped ->
        [yes] { $time } · Pulou
       *[no] { $time } · Não resolveu
    }
idea-news =
    { $solved ->
        [yes] Certo!
       *[no] Você pulou { $hand }.
    }
    { $plainest }
