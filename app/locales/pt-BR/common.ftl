### Palavras comuns a várias telas.

list-empty = ninguém
list-more = { $most }, { $next }
list-end = { $most } e { $last }

date-day = { $day } { month-name } { $year }
date-day-of-month = { $day } { month-name }
date-month = { month-name } { $year }
month-name =
    { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    }
time-with-tenths = { $clock },{ $tenths }

back = Voltar
close = Fechar
cancel = Cancelar
try-again = Repetir
you = Você
link-copied = Link copiado.
points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
games-count =
    { $count ->
        [1] { $count } jogo
       *[other] { $count } jogos
    }
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil

number-card = Carta { $value }
labelled-value = { $label }: { $value }
stepper-more = Mais { CLAUSE($label) }
stepper-fewer = Menos { CLAUSE($label) }
seconds-left =
    { $seconds ->
        [1] Resta { $seconds } s
       *[other] Restam { $seconds } s
    }

chat-quote = { $name }: { $words }
seated-elsewhere = Você já está em uma mesa. Saia dela e toque em Entrar na tela inicial.
achievements-earned =
    { $count ->
        [1] Conquista: { $titles }.
       *[other] Conquistas: { $titles }.
    }

file-saved = Salvo como { $place }.
file-path = Caminho do arquivo
file-save = Salvar
file-open = Abrir
file-drop = Solte o arquivo nesta janela ou informe o caminho.
file-exists = Já existe um arquivo com esse nome: escolha outro.
file-download = Baixar
file-choose = Escolher arquivo
file-refused = O navegador não permitiu isso.
