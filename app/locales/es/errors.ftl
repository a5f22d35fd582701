### Lo que salió mal, en frases completas.

error-unforeseen = Algo salió mal: { $detail }.

text-empty = Está vacío.
text-too-long = Tiene más de { $most } caracteres.
text-control = Contiene un carácter de control.

terms-version = La partida usa la versión { $version } de las reglas, que este programa no conoce.
terms-not-in-version = La versión { $version } de las reglas no tiene estas opciones.
terms-turn-timer = El turno debe durar de { $least } a { $most } segundos.
terms-grace = La espera debe ser de 1 a 300 segundos.
terms-no-person = Una mesa necesita al menos una persona.
terms-same-key = Una clave no puede ocupar dos asientos.
terms-rated-seats = Para puntuar hacen falta dos o más personas, sin bots.
terms-rated-timer = Sin reloj de turno no se puntúa.
terms-rated-options = No puntúan las partidas de varias rondas ni las de reglas caseras.
terms-unsigned = Alguien de la mesa no firmó la partida.

record-not-a-record = No es el registro de una partida de Wildsum.
record-offline = Es el registro de una partida sin conexión, que nadie firmó.
record-version = El registro usa el formato { $version }, que este programa no conoce.
record-too-large = El registro ocupa más de { $mebibytes } MiB.
record-damaged = El registro está incompleto o dañado.
record-genesis = Se rechaza el inicio del registro: { CLAUSE($cause) }.
record-entry = Se rechaza la entrada { $height } del registro: { CLAUSE($cause) }.
record-signature = La última firma del asiento { $seat } no coincide con el registro.
record-proof = Una prueba del registro no es válida.
record-unfinished = El registro acaba antes de decidirse la partida.

entry-other-head = Sigue a otra cabecera.
entry-not-owed = Viene de un asiento que no debe ningún mensaje.
entry-forged = Su firma no coincide.
entry-too-large = Es muy grande.
entry-incomplete = A la ronda le falta un mensaje.
entry-wrong-kind = No es lo que pide la ronda.
entry-not-held = Revela una carta que el asiento no tiene.
entry-wrong-nonce = Su nonce no es el prometido.
entry-wrong-key = Revela una clave errónea.
entry-bad-stops = Las paradas de los demás no coinciden en esta baja.
entry-bad-evidence = Sus pruebas no son válidas.
proof-wrong-length = Una prueba no mide lo debido.
proof-not-a-point = Una prueba tiene bytes que no son un punto.
proof-zero-key = Una clave o un cegado es cero.
proof-false = Una prueba no es válida.
proof-holds-one = La mano tiene una carta que niega tener.
proof-cards-lost = Las cartas no cuadran con la baraja.

closed-left = Saliste de la mesa.
closed-full = La sala está llena.
closed-started = La partida ya empezó, pero puedes verla.
closed-needs-password = La sala pide contraseña.
closed-wrong-password = Esa no es la contraseña de la sala.
closed-wrong-version = La sala usa el protocolo { $version }: hay que actualizar esta app.
unknown-game = Hay que actualizar esta app: no conoce el juego «{ $game }».
unknown-rule = Hay que actualizar esta app: no conoce la regla «{ $rule }».
closed-kicked = El anfitrión te sacó de la sala.
closed-no-answer = Nadie responde en la sala.
closed-idle = La sala se cerró por inactividad.
closed-deserted = No queda nadie en la sala.
closed-other-witness = Las partidas de esta mesa las puntuaría un nodo distinto al de su invitación, donde tus resultados no contarían.
closed-missed = La partida terminó en tu ausencia y ya no queda nadie.

refused-not-now = Ahora no se puede.
refused-not-host = Eso es cosa del anfitrión.
refused-full = No quedan asientos.
refused-too-few-seats =
    { $count ->
        [one] Ya hay { $count } asiento ocupado.
       *[other] Ya hay { $count } asientos ocupados.
    }
refused-alone = Hace falta alguien más en la mesa.
refused-not-ready = { $name } no confirmó.
refused-watching = Estás viendo esta partida.
refused-paused = La mesa aún no admite jugadas.
refused-too-early = Espera: aún puede decir UNO.
refused-too-late = Demasiado tarde.
refused-too-fast = Escribes muy rápido: espera un momento.
refused-muted = El anfitrión te silenció.
refused-node-down = El nodo no responde, así que la partida aún no puede empezar.
refused-damaged = La partida guardada se dañó.
refused-version = La partida guardada usa el formato { $version }, que este programa no conoce.
refused-other-identity = La partida guardada es de otra identidad.

address-scheme = La dirección de un nodo empieza por http:// o https://.
address-shape = La dirección de un nodo es como https://play.example.org o http://192.168.1.5:2424.
address-port = El puerto en la dirección de un nodo es un número de 1 a 65535.
bad-invite-unknown = Una invitación es un enlace o un código de seis letras y cifras, como K7M2QX.
bad-invite-no-room = El enlace no indica sala: debe acabar en un código, como /#K7M2QX.
bad-invite-node = La invitación está dañada: { CLAUSE($cause) }.

net-timeout = Sin conexión con el nodo { $url }: no respondió a tiempo.
net-unknown-name = Sin conexión con el nodo { $url }: no se encontró su nombre.
net-not-listening = Sin conexión con el nodo { $url }: no hay nada escuchando ahí.
net-down-or-offline = Sin conexión con el nodo { $url }: está caído o este dispositivo no tiene red.
net-redirects = Sin conexión con el nodo { $url }: redirige a otro sitio; revisa si es http:// o https://.
net-server-error = Sin conexión con el nodo { $url }: su servidor dice que está caído.
net-unreachable = Sin conexión con el nodo { $url }: { $detail }.
net-not-a-node = { $url } responde, pero no es un nodo de Wildsum.
net-app-is-older = El nodo usa la versión { $theirs } del protocolo y esta app la { $ours }: hay que actualizar la app.
net-node-is-older = El nodo usa la versión { $theirs } del protocolo y esta app la { $ours }: hay que actualizar el nodo.
net-node-full = El nodo { $url } está lleno; prueba más tarde o usa otro.
net-no-socket = El nodo { $url } responde, pero falla su conexión de juego; quizá un proxy bloquea los WebSockets.
net-loopback-only = { $url } no está en este dispositivo, y un --listen local no deja salir el tráfico.
net-lost = Se perdió la conexión con el nodo.
net-not-connected = Sin conexión a un nodo.
net-no-such-room = No existe la sala { $code }: se cerró o el código está mal escrito.
net-not-nearby = Nadie de esta red está en la sala { $code }: usa el enlace completo o indica su nodo.
net-listen = No se puede escuchar en { $ip }: { $detail }.
net-unreadable = { $url } no respondió como un nodo de ranking (estado HTTP { $status }).

node-too-many-rooms = En el nodo no caben más salas; prueba más tarde o usa otro nodo.
node-crowded = En la sala no caben más espectadores.
node-not-your-room = Solo quien juega en la sala cambia su anuncio.
node-too-fast = El nodo recibe demasiadas peticiones desde aquí; prueba en un momento.
node-unexpected = El nodo no admite esa petición.
node-closed-room = El operador del nodo cerró la sala { $code }.
node-banned-you = El operador del nodo te vetó: aquí no puedes jugar ni mirar.
node-banned-you-for = El operador del nodo te vetó: aquí no puedes jugar ni mirar. Motivo: «{ $reason }»
node-ask-operator =
    { $verdict }
    Contacto: { $contact }
node-no-periods = Hay que actualizar este nodo para tener rankings semanales y mensuales.
node-no-reports = Este nodo no admite denuncias: funciona en la app de alguien o está desactualizado.
node-bad-request = El nodo no pudo leer la petición ({ $detail }).
node-bad-signature = El nodo no acepta la firma.
node-not-found = El nodo no tiene eso ({ $detail }).
node-too-large = Es demasiado grande para el nodo.
node-banned = El nodo vetó a alguien ({ $detail }).
node-invalid-record = El nodo rechaza el registro ({ $detail }).
node-not-ratable = El nodo no puntúa esta partida ({ $detail }).
node-bad-ticket = El nodo rechaza el pase de la partida ({ $detail }).
node-invalid-run = El nodo rechaza la partida ({ $detail }).
node-wrong-answer = El nodo da la respuesta por errónea ({ $detail }).
node-wrong-date = Ese día no tiene ranking abierto.
node-already-answered = Ya respondiste este Diario.
node-rate-limited = El nodo recibe demasiadas peticiones desde aquí; prueba en un minuto.
node-unavailable = El nodo no puede hacerlo ahora ({ $detail }).
node-other = El nodo lo rechaza ({ $detail }).

store-full = No queda espacio para guardar.
store-blocked = Este navegador no deja que la página guarde nada.
store-taken-over = El perfil se abrió en otra pestaña.
store-no-folder = Esta cuenta no tiene carpeta de datos: usa --profile.
store-system = { $detail }.
format-not-ours =
    { $kind ->
        [export] No es una exportación de Wildsum.
        [identity] No es una identidad de Wildsum.
       *[profile] No es un perfil de Wildsum.
    }
format-cut-off = Está vacío o incompleto.
format-newer = Viene de una versión más nueva de Wildsum (formato { $version }).
format-unknown = Viene de una versión más nueva de Wildsum (menciona «{ $name }»).
format-wrong-secret = Está dañado: el secreto no coincide con la clave.
format-damaged = Está dañado: { $detail }.
notice-guest = Tu perfil está abierto en otro lugar, así que aquí juegas en modo invitado, sin guardar tu progreso.
notice-set-aside =
    { $what ->
        [identity] No se pudo leer tu identidad ({ CLAUSE($cause) }), así que tienes una nueva. La anterior se guarda como { $kept_at }.
       *[profile] No se pudo leer tu perfil ({ CLAUSE($cause) }), así que tienes uno nuevo. El anterior se guarda como { $kept_at }.
    }
notice-newer-profile = Una versión más nueva de Wildsum guardó tu perfil. Queda como está y no se guarda nada hasta que actualices: { CLAUSE($cause) }.
notice-newer-file =
    { $what ->
        [table] Una versión más nueva de Wildsum guardó una mesa (formato { $version }). Queda como está hasta que actualices.
        [run] Una versión más nueva de Wildsum guardó una partida individual (formato { $version }). Queda como está y no se guarda otra hasta que actualices.
       *[result] Una versión más nueva de Wildsum guardó un resultado (formato { $version }). Queda como está y se enviará cuando actualices.
    }
notice-not-saving = Tu progreso no se está guardando: { CLAUSE($cause) }.

error-import = No se puede importar: { CLAUSE($cause) }.
error-replay = No se puede reproducir: { CLAUSE($cause) }.
error-other-game = No se puede reproducir: es el registro de otra partida.
error-bad-node = «{ $text }» no indica un nodo: { CLAUSE($cause) }.
error-guest = El perfil está abierto en otra ventana: ciérrala primero.
error-at-table = Primero sal de la mesa.
error-store = No se guardó: { CLAUSE($cause) }.
error-no-node = No hay nodo configurado y aún no has jugado en ninguno.
error-nodes-down =
    { $count ->
        [one] Tu nodo no responde.
       *[other] Ninguno de tus { $count } nodos responde.
    }
error-timed-out = El nodo no respondió a tiempo.
error-no-witness = El nodo { $url } no puntúa partidas.
error-old-node = Hay que actualizar el nodo { $url } para que puntúe esta partida. Una mesa amistosa sí funciona.
error-built-in-node = El nodo integrado no arranca: { $detail }.
error-queued = Se guardó y se enviará más tarde, porque { CLAUSE($cause) }.
error-ended = Esa partida terminó y su sala está vacía.
error-ended-won = Esa partida terminó y su sala está vacía. Victoria de { $names }.
error-interrupted = La petición se interrumpió.
error-already-solved = Ya resolviste el Diario del { $date }, y cuenta el primer acierto.
