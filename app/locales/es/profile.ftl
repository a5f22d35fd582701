### La página de perfil.

profile-title = Perfil
profile-overview = Resumen
profile-achievements = Logros
profile-achievements-short = Logros
profile-history = Historial
profile-statistics = Datos
profile-guest = Modo invitado: no se guarda el progreso
profile-copy-key = Copiar tu clave
profile-key-copied = Clave copiada.
profile-summary =
    { games-count } · { $earned ->
        [one] { $earned } logro
       *[other] { $earned } logros
    }
profile-transfer = Pasar a otro dispositivo
profile-reached = { $reached } de { $goal }

calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-title = Diarios, { $month }
calendar-weekday =
    { $number ->
        [1] Lu
        [2] Ma
        [3] Mi
        [4] Ju
        [5] Vi
        [6] Sá
       *[7] Do
    }
calendar-archive = Toca un día para jugar su mano.
calendar-open = { $day }: sin jugar
calendar-given-up = { $day }: te rendiste
calendar-solved = { $day }: resuelto con { points }

transfer-about = No hay cuenta: eres una clave en este dispositivo. Un enlace o un archivo la lleva a otro, con tu progreso. Repítelo cuando quieras, en cualquier sentido, y se suma lo jugado en cada uno.
transfer-export = Exportar
transfer-export-title = Exportar tu perfil
transfer-export-about = No compartas el archivo. Quien lo tenga podrá jugar como tú.
transfer-import = Importar
transfer-import-title = Importar un perfil
transfer-import-about = Tu propio archivo se combina con lo que hay aquí. Con el de otra persona pasas a ser ella, y puedes volver.
transfer-switch = Recuperar
transfer-switch-to = Volver a ser { $name }
transfer-replaced = { $name } · { games-count }
transfer-imported = Ahora eres { $name }.
