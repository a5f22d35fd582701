### Conexiones directas entre jugadores.

direct-ask = Conexión directa
direct-ask-hint = Más rápida con quienes también la usan, pero muestra tu IP a cualquiera de esta sala, que ha estado abierta a desconocidos.
direct-setting = Conexión directa en salas privadas
direct-setting-hint = Más rápida, y sigue si el nodo falla. El resto de la sala puede ver tu dirección IP.
direct-node-down = El nodo no responde y nadie puede unirse. Aquí todos tienen conexión directa y pueden seguir jugando.
direct-node-down-page = El nodo no responde, pero aquí todos tienen conexión directa y pueden seguir jugando. No cierres esta página: sin el nodo nadie puede unirse ni volver.
direct-playing-on = El nodo cayó. El juego sigue.
