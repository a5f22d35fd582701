### Klasemen, rating, statistik, riwayat, dan prestasi.

figure-points = { $count } poin
figure-stage = Tahap { $stage }
difficulty-within =
    { $difficulty ->
        [easy] mudah
        [normal] normal
       *[hard] sulit
    }

boards-no-node = Klasemen disimpan oleh node. Buat atau ikuti game, atau tambah node di Pengaturan, dan klasemennya muncul di sini.
boards-refresh = Segarkan
boards-title = Klasemen
boards-asking = Menghubungi node
boards-higher = Peringkat atas
boards-lower = Ke bawah
boards-by-rating = Urut rating
boards-by-points = Urut poin
boards-no-ratings = Belum ada yang punya rating. Menangkan game rating dan rebut posisi pertama.
boards-page = { $first }–{ $last } dari { $total }
boards-won-of =
    { $provisional ->
        [yes] Menang { $wins }/{ $games } · sementara
       *[no] Menang { $wins }/{ $games }
    }

rating-title = Rating
rating-none = Belum ada rating
rating-provisional = Sementara
rating-provisional-hint = Sampai 10 game dengan minimal 3 lawan berbeda
rating-of = Rating { $game }
rating-standing = #{ $rank } · { points }
rating-chart = Rating dari { $first } ke { $last } dalam { games-count }
rating-point = { $rating } pada { $day }

stats-games = Game
stats-wins = Menang
stats-win-rate = Win rate
stats-percent = { $share }%
stats-streak = Streak
stats-best-streak = Rekor streak
stats-best-score = Skor terbaik

history-file = Putar dari file
history-file-hint = Rekaman game apa pun bisa: dari replay, dari baris perintah, atau dari node.
history-open = Buka replay
history-none = Game-mu akan tampil di sini, beserta replay-nya.
history-now = Baru saja
history-minutes-ago = { $minutes } mnt lalu
history-hours-ago = { $hours } jam lalu
history-won = Menang { $mode }
history-lost = Kalah { $mode }
history-left = Keluar { $mode }

award-first-uno-win = Tangan kosong
award-first-uno-win-task = Menangkan game Uno
award-catch = Kena kamu
award-catch-task = Tangkap pemain yang lupa teriak UNO
award-pass-the-stack = Bola panas
award-pass-the-stack-task = Oper tumpukan 8 kartu atau lebih
award-multiplayer-win = Jago mabar
award-multiplayer-win-task = Menangkan game melawan orang lain
award-first-answer = Dua empat
award-first-answer-task = Buat 24 untuk pertama kali
award-ten-answers = Mulai panas
award-ten-answers-task = Buat 24 sepuluh kali
award-hundred-points = Seratus
award-hundred-points-task = Kumpulkan total 100 poin di 24
award-quick-answer = Sekali lirik
award-quick-answer-task = Jawab dalam 10 detik
award-three-times = Kali-kalian
award-three-times-task = Pakai tiga × di satu hitungan
award-ten-point-turn = Mahakarya
award-ten-point-turn-task = Raih 10 poin dalam satu giliran
award-fraction = Pecah belah
award-fraction-task = Beri jawaban yang butuh pecahan
award-classic-with-no-skip = Sapu bersih
award-classic-with-no-skip-task = Tuntaskan Klasik tanpa melewati soal
award-clean-level = Mulus
award-clean-level-task = Tuntaskan sesi Level tanpa penalti
award-stage-ten = Maraton
award-stage-ten-task = Capai tahap 10 di Tantangan
award-first-daily = Hari ke-1
award-first-daily-task = Jawab 24 Harian
award-week-streak = Pekan penuh
award-week-streak-task = Jawab soal Harian 7 hari beruntun
