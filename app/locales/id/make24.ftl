### Game 24 di beranda, di meja, di klasemen, dan di aturan.

make24-name = 24
make24-pitch = Tambah, kurang, kali, dan bagi sampai jadi 24.
make24-how-to = Buat 24 dengan semua kartu. Ketuk kartu, tanda hitung, lalu kartu, atau ketik saja.
make24-on-your-own = Main sendiri
make24-in-turns = Klasik, bergiliran dengan yang lain
make24-with-bots = Lawan bot
make24-with-bots-label = 24 lawan bot

make24-classic = Klasik
make24-classic-title = 24 Klasik
make24-classic-pitch = Satu dek, kejar poin
make24-level = Level
make24-level-title = 24 Level
make24-level-pitch = 10 soal, secepatnya
make24-challenge = Tantangan
make24-challenge-title = 24 Tantangan
make24-challenge-pitch = Lawan hitung mundur
make24-daily = Harian
make24-daily-title = 24 Harian

classic-values = Nilai kartu
classic-values-to = 1–{ $highest }
classic-hand = Kartu

classic-will-skip = Soal ini dilewati saat giliranmu. Ketuk kartu untuk mencoba lagi.
classic-will-play = Ini akan dimainkan saat giliranmu tiba.
classic-hands-hidden = Tiap soal tampil setelah dimainkan.
classic-hands-played = Riwayat soal
classic-over = Game selesai
classic-dealing = Bagi kartu…
classic-final-round = Putaran akhir
classic-thinking = { $name } lagi mikir
classic-round = Putaran { $round }/{ $rounds }
classic-to-play = { classic-round } · giliran { $name }
classic-seat-away = { $name } (AFK)
classic-seat-left = { $name } (keluar)
classic-away-short = AFK
classic-left-short = Keluar
classic-seat-timed = { $seat }, sisa { $seconds } dtk
classic-error-seats = Klasik untuk 1 sampai 4 kursi, bukan { $count }.
classic-error-not-a-hand = Kartu-kartu itu bukan soal dari dek ini.

classic-answered =
    { $voice ->
        [you] Kamu jawab { $equation } (+{ $points })
       *[other] { $name } jawab { $equation } (+{ $points })
        [present] { $name } dapat { $points } dengan { $equation }
    }
classic-missed =
    { $voice ->
        [you] Kamu melewati { $hand }
       *[other] { $name } melewati { $hand }
        [present] { $name } melewati { $hand }, padahal { $best } jadi 24
    }
classic-skipped =
    { $voice ->
        [you] Kamu melewati { $hand }
       *[other] { $name } melewati { $hand }
        [present] { $name } melewati { $hand }, yang tanpa solusi
    }
classic-away = { $name } AFK, gilirannya terlewat
classic-skips = { $name } lewat
classic-no-solution = Tanpa solusi
classic-best-possible = Skor maksimal
classic-best = Terbaik: { $equation } (+{ $points })
classic-news =
    { $done }.
    { $possible }.
classic-row-answer = { $equation } (+{ $points })
classic-row-skipped = Dilewati
classic-row = { $hand }. { $done }. { $possible }
classic-row-of = { $hand }. { $name }: { $done }. { $possible }

classic-board = Rating 24
make24-board-today = Hari ini
make24-board-day-before = Hari sebelum
make24-board-day-after = Hari sesudah
make24-board-no-runs = Belum ada yang menuntaskan sesi ranked di sini.
make24-board-no-dailies = Soal Harian ini belum terjawab di sini.
make24-board-streak = Streak { $count } hari
make24-stage-with-points = Tahap { $stage }, { points }
make24-stats-answers = Jawaban
make24-stats-skips = Dilewati
make24-stats-finished = Tuntas
make24-stats-solved = Terjawab
make24-stats-best-answer = Jawaban top
make24-stats-best-on = Rekor { difficulty-within }

make24-rule-aim = Buat 24
make24-rule-aim-text = Pakai tiap kartu tepat sekali, dengan + − × ÷ dan kurung. Boleh lewat pecahan atau angka negatif, jadi 8 ÷ (3 − 8 ÷ 3) sah. Menjejer angka atau memberi tanda di depan angka tidak boleh.
make24-rule-score = Skor
make24-rule-score-text = Tiap + atau − bernilai 1, × bernilai 2, ÷ bernilai 3. Dua × atau lebih menambah 1, begitu juga dua ÷ atau lebih. Empat kartu menambah 1, lima kartu 2.
make24-rule-hints = Bocoran
make24-rule-hints-text = Di luar game ranked atau rating, Bocoran memberi langkah terakhir, lalu langkah pertama, lalu jawabannya. Sejak bocoran pertama, game jadi latihan dan tidak dihitung.
make24-rule-clock = Waktu
make24-rule-clock-text = Waktu berhenti dan kartu ditutup selagi kamu membaca aturan atau mengubah Pengaturan. Waktu sesi ranked dipegang node, dan tak pernah berhenti.
make24-rule-input = Ketuk/ketik
make24-rule-input-text = Ketuk kartu, tanda hitung, lalu kartu untuk menggabung. Atau ketik, pakai * dan /, lalu Enter. Backspace untuk undo, S lalu Enter untuk melewati, H lalu Enter untuk bocoran.
make24-rule-classic = Tiap putaran, semua pemain dapat satu soal. Saat giliranmu, jawab atau lewati. Salah jawab tidak dihukum, dan ada soal yang tanpa solusi. Saat dek habis, skor tertinggi menang. Kamu boleh menjawab sebelum giliranmu. Kalau meja memakai waktu giliran, kehabisan waktu berarti soal dilewati.
make24-rule-level = Pecahkan sepuluh soal secepatnya. Salah jawab menambah 10 detik, begitu juga melewati soal, yang lalu diganti soal lain. Semua soal ada solusinya. Waktu tersingkat jadi rekor.
make24-rule-challenge = Kamu mulai dengan lima menit. Tiap jawaban benar menambah semenit dan satu tahap, dan melewati soal memotong 15 detik. Salah jawab tidak dihukum. Majulah sejauh mungkin sebelum waktu habis. Setelah tahap 3, dengan sisa di atas 30 detik, Akhiri menutup sesi lebih awal dan menyimpan tahapmu.
make24-rule-daily = Satu soal sehari, sama untuk semua, berganti tiap tengah malam waktumu. Coba sesukamu, tapi jawaban benar pertamamu yang diberi skor. Datang lagi besok untuk membangun streak. Soal lama ada di kalender, dan tak dihitung untuk streak.
