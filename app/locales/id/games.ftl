### Teks bersama semua game, di meja dan di replay.

game-you-and =
    { $count ->
        [1] Kamu dan { $names }
       *[other] Kamu, { $names }
    }
game-cards = { $count } kartu
game-your-turn = Giliranmu
game-not-your-turn = Belum giliranmu.
game-move-refused = Langkah itu tidak boleh.
game-moves = { $name } jalan
game-seat = { $name }: { $standing }

game-chat = Chat
game-unmute = Bunyikan
game-mute = Bisukan
game-waits = Game menunggumu.
game-more = Lainnya
game-players = Pemain
game-leave = Keluar dari meja
game-invite = Ajak teman
game-watching = menonton
game-rated = rating
game-unrated = tanpa rating
game-step-away = AFK dulu
game-back = { $name } kembali.
game-chat-button =
    { $unread ->
        [0] Chat
       *[other] Chat, { $unread } baru
    }
game-dropped =
    { $cause ->
       *[left] { $name } keluar dari meja.
        [absent] { $name } tidak kembali tepat waktu.
        [suspected] { $name } tidak kembali tepat waktu.
        [cheated] { $name } melanggar aturan.
    }

welcome-back = Halo lagi.
welcome-missed = { $count } giliranmu terlewat.
welcome-same-cards = Kartumu masih sama.
welcome-new-cards = Kamu punya { $count } kartu baru.
welcome-some-cards = Kamu pegang { game-cards } lama dan { $dealt } baru.

result-you-won =
    { $deal ->
        [yes] Kamu menang ronde!
       *[no] Kamu juara!
    }
result-won =
    { $deal ->
        [yes] { $name } menang ronde
       *[no] { $name } menang
    }
result-forfeit = Semua pemain lain keluar.
result-void = Game ini tanpa rating.
result-gone = Kamu AFK terlalu lama, dan game berlanjut tanpamu.
result-next-deal = Ronde baru
result-again = Main lagi
result-rematch = Main ulang
result-waiting = Menunggu yang lain…
result-home = Beranda
result-replay = Replay
result-share = Bagikan
result-copied = Hasil disalin.
result-share-title = Wildsum · { $game }
result-share-line =
    { $won ->
        [yes] 🏆 { $name }: { $standing }
       *[no] { $name }: { $standing }
    }
result-you-share = Kamu juara bersama!
result-nobody = Tanpa juara
result-shared = Juara bersama
result-left = Keluar game
result-away = AFK
result-wants-rematch = Mau main ulang
result-pending = Menunggu node menghitung rating…
result-limit = Jatah game rating hari ini melawan para pemain ini sudah habis.
result-provisional = Rating sementara
result-rating = Rating
result-points = Poin klasemen
result-not-rated = Tanpa rating. { $why }

replay-dealt = Kartu dibagikan
replay-pause = Jeda
replay-play = Putar
replay-first = Ke awal
replay-back = Mundur
replay-forward = Maju
replay-last = Ke akhir
replay-move = Langkah
replay-verified-title = Game ini terverifikasi
replay-verified-text = Perangkat ini baru saja memeriksa seluruh game. Semua pemain menandatanganinya, tiap kocokan terbukti memakai kartu yang sama, dan semua langkah sah. Tak ada yang bisa mengubah langkah sesudahnya.
replay-offline-title = Main offline
replay-offline-text = Kartu game ini dibagikan di satu perangkat. Langkahnya sah, tapi tanpa tanda tangan, jadi bukan bukti bagi orang lain.
replay-copy = Salin link
replay-save = Simpan rekaman
replay-save-hint = Siapa pun bisa memutar ulang file ini.
replay-verified = Terbukti
replay-offline = Game offline
replay-title = Replay
replay-checking = Memeriksa game
replay-game = Game { $id }
replay-stand-in = Bot untuk { $name }
replay-away = { $happened } · { $names } AFK
replay-end =
    { $count ->
        [1] { $names } menang · { $happened }
       *[other] { $names } seri · { $happened }
    }

rules-button = Aturan
rules-title = Cara main

coach-title = Pelatih
coach-hint = Bocoran
coach-hint-question = Mau bocoran?
coach-hint-price = Game ini jadi latihan, dan tidak dihitung.
coach-hint-confirm = Lihat bocoran
coach-working = Menelaah game…
coach-chance = Peluang menang { $name }: { $percent }%
coach-graph = Grafik peluang menang
coach-costliest = Langkah paling rugi
coach-no-mistakes = Tak ada langkah yang jelas kalah dari pelatih.
coach-moves = Langkah
coach-better = Sebaiknya: { $advice }
coach-loss = −{ $percent }%
coach-marked = { $happened }. Sebaiknya: { $advice }
game-outrun = Telat menyerobot. Kartunya tetap di tanganmu.
