### A página de quem joga.

profile-title = Perfil
profile-overview = Resumo
profile-achievements = Conquistas
profile-achievements-short = Troféus
profile-history = Histórico
profile-statistics = Números
profile-guest = Visitante: o progresso não é salvo
profile-copy-key = Copiar sua chave
profile-key-copied = Chave copiada.
profile-summary =
    { games-count } · { $earned ->
        [1] { $earned } conquista
       *[other] { $earned } conquistas
    }
profile-transfer = Levar a outro aparelho
profile-reached = { $reached } de { $goal }

calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-title = Diários, { $month }
calendar-weekday =
    { $number ->
        [1] Seg
        [2] Ter
        [3] Qua
        [4] Qui
        [5] Sex
        [6] Sáb
       *[7] Dom
    }
calendar-archive = Toque em um dia para jogar.
calendar-open = { $day }: não jogado
calendar-given-up = { $day }: desistiu
calendar-solved = { $day }: resolvido, { points }

transfer-about = Não existe conta: você é uma chave neste aparelho. Um link ou arquivo a leva para outro, com seu progresso. Repita quando quiser, em qualquer sentido, e o que você jogou em cada um é somado.
transfer-export = Exportar
transfer-export-title = Exportar seu perfil
transfer-export-about = Guarde bem o arquivo. Quem o tiver pode jogar como você.
transfer-import = Importar
transfer-import-title = Importar um perfil
transfer-import-about = Um arquivo seu se junta ao que já está aqui. Com o de outra pessoa, você assume o perfil dela e pode voltar depois.
transfer-switch = Destrocar
transfer-switch-to = Voltar a ser { $name }
transfer-replaced = { $name } · { games-count }
transfer-imported = Agora você é { $name }.
