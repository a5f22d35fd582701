### Meja, apa pun game-nya.

gate-title = Meja
gate-finding = Mencari meja…
gate-setting = Menyiapkan meja…
gate-locked = Meja ini dikunci
gate-password = Sandi
gate-enter = Masuk
gate-watch = Tonton
gate-go-back = Kembali
gate-overdue = Host tidak menjawab. Mungkin dia cuma sedang membuka aplikasi lain, jadi kamu akan dapat kursi kalau dia kembali dalam lima menit.

invite-code = Kode room
invite-qr = Kode QR
invite-qr-label = Kode QR undangan
invite-copy = Salin link
invite-share = Bagikan link
invite-scan = Pindai & gabung
invite-this-device = Undangan hanya berlaku di perangkat ini. Untuk teman jauh, tambah node publik di Pengaturan, lalu buat meja lagi.
invite-this-network = Undangan hanya berlaku di jaringan ini. Untuk teman jauh, tambah node publik di Pengaturan, lalu buat meja lagi.

lobby-title = Meja { $game }
lobby-players = Pemain: { $taken } dari { $all }
lobby-free-seats = { $count } kursi kosong
lobby-bots-run-on = Bot berjalan di perangkat { $host }, yang bisa melihat kartu bot.
lobby-turn-timer = { $seconds } dtk/giliran
lobby-grace = { $seconds } dtk sambung ulang
lobby-seats-kept = Kursi disimpan { $time }
lobby-stakes = Ini game rating. Keluar, atau offline lebih dari { $seconds } dtk, dihitung kalah. HP yang terkunci berarti offline.
lobby-hasty = Meja ini hanya memberi { $seconds } dtk untuk sambung ulang, jadi sinyal lemah bisa bikin kamu kalah.
lobby-remove = Keluarkan { $name }
lobby-getting-invite = Membuat undangan…
lobby-chat = Chat
lobby-add-bot = Tambah bot
lobby-bot-unrates = Kalau ada bot di meja, game jadi tanpa rating.
lobby-options = Opsi
lobby-change = Ubah
lobby-table-options = Opsi meja
lobby-apply = Terapkan
lobby-rated = Rating
lobby-casual = Kasual
lobby-no-timer = Waktu bebas
lobby-public = Publik
lobby-private = Privat
lobby-password = Sandi
lobby-host-witnesses = Aplikasi host juga menjalankan saksi penentu rating game ini. Saksi tak bisa melihat kartu atau memalsukan langkah, tapi menentukan siapa yang absen.
lobby-host = Host
lobby-ready = Siap
lobby-not-ready = Belum siap
lobby-starting = Memulai…
lobby-watching = Kamu menonton
lobby-alone = Meja butuh pemain kedua
lobby-awaiting = { $name } belum siap
lobby-start = Mulai game
lobby-start-without = Mulai tanpa { $name }
lobby-start-without-many = Mulai tanpa { $count } pemain
lobby-start-question = Mulai game sekarang?
lobby-start-anyway = Mulai
lobby-left-out = { $names } belum siap, dan akan menonton game ini.
lobby-surplus = { $count } orang akan menunggu di antrean kursi.
lobby-queued = Menunggu kursi
lobby-node-down = Node tak terjangkau, jadi tak ada yang bisa gabung dan daftar ini mungkin usang. Room berlanjut begitu node kembali.
lobby-reconnecting = Menunggu node…
lobby-get-ready = Aku siap
lobby-get-unready = Tunggu, aku belum siap

presence-left = Keluar, diganti bot
presence-away = AFK
presence-sitting-out = Istirahat
presence-muted = Bisu
presence-via-node = Lewat node
presence-direct = Langsung
presence-relayed = Via relai
presence-bot = Bot { $level }
presence-ping = { $kind } · { $millis } ms

chat-message = Pesan
chat-send = Kirim
chat-empty = Belum ada yang bicara.
chat-spectator = { $name } (penonton)
chat-mute-players = Bisukan pemain
chat-mute = Bisukan { $name }

halt-game-over = Game sudah selesai
halt-deal-over = Ronde selesai
halt-reconnecting = Sambung ulang…
halt-recovering = Ada yang pergi atau kembali…
halt-replaced = Kursimu diambil alih bot, dan kamu menonton
halt-away = Giliranmu sedang dilewati
halt-stranded = Game mungkin sudah selesai saat kamu AFK
halt-stepped-away = Kamu sedang AFK
halt-seat-kept = Kursimu disimpan { $time }
halt-bot-plays = Bot main sampai kamu kembali
halt-returning = Kembali ke kursimu…
halt-all-away = Semua pemain lain AFK. Ditunggu { $time }
halt-others-away =
    { $count ->
        [1] { $names } AFK. Kursinya disimpan { $time }
        [2] { $names } AFK. Diganti bot dalam { $time }
       *[other] { $count } pemain AFK. Diganti bot dalam { $time }
    }
halt-paused =
    { $you ->
        [yes] Kamu menjeda game
       *[no] { $name } menjeda game
    }
halt-resume = Lanjut
halt-play-on = Lanjut lawan bot
halt-come-back = Aku kembali
halt-show-scores = Lihat skor
halt-awaiting = Menunggu { $names } kembali: sisa { $seconds } dtk
halt-awaiting-many = Menunggu { $count } pemain kembali: sisa { $seconds } dtk

alone-question = Lanjut lawan bot?
alone-confirm = Lanjut
alone-casual = Bot mengisi kursi lain, dan game ini tak dihitung sebagai kemenanganmu.
alone-rated = Kamu meninggalkan game rating, dan dihitung kalah kalau yang lain menuntaskannya. Game lawan bot tanpa rating.

leave-question = Keluar dari game?
leave-confirm = Keluar
leave-lobby = Kamu melepas kursimu di meja ini.
leave-offline = Game ini berakhir.
leave-casual = Bot mengambil alih kursimu, dan yang lain lanjut main.
leave-or-step-away = Bot mengambil alih kursimu, dan yang lain lanjut main. Agar kartumu disimpan sementara, pilih AFK dulu.
leave-rated = Ini game rating, jadi keluar dihitung kalah.
