### La pantalla de ajustes.

settings-title = Ajustes

settings-language = Idioma
settings-language-system = Sistema

settings-name = Nombre
settings-your-name = Tu nombre
settings-suggest-name = Sugerir un nombre
settings-bad-name = Ese nombre no sirve: { CLAUSE($cause) }. Sigues siendo { $kept }.

settings-look = Aspecto
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-text-size = Tamaño letra
settings-percent = { $percent }%
settings-reduce-motion = Menos animación
settings-reduce-motion-hint = Las cartas se mueven al instante; nada tiembla ni cae
settings-read-aloud = Lectura oral
settings-read-aloud-hint = Lee cada turno, cada jugada y el control enfocado

settings-sound = Sonido
settings-mute = Mudo
settings-volume = Volumen
settings-volume-at = Volumen { $percent }%

settings-bots = Bots
settings-pace = Ritmo de los bots y las jugadas forzadas
settings-pace-relaxed = Lento
settings-pace-normal = Normal
settings-pace-quick = Rápido
settings-pace-instant = Inmediato

settings-nodes = Nodos
settings-nodes-about = Un nodo muestra mesas, conecta jugadores y lleva los rankings. Añade uno público para jugar con amigos de otras redes. Se usa el primero que responda.
settings-node-address = URL del nodo
settings-add-node = Añadir
settings-remove-node = Quitar { $node }
