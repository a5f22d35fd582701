### Lomba 24: Sprint dan Duel.

race-name = Lomba
race-title = Lomba 24
race-pitch = Lawan teman, kelas, atau bot
race-sprint = Sprint
race-duel = Duel
race-format-about =
    { $duel ->
        [yes] Satu soal untuk semua sekaligus. Jawaban benar tercepat merebutnya.
       *[no] Soal sama, kecepatan masing-masing. Terbanyak benar menang.
    }
race-minutes = Menit
race-length = Soal
race-hands = { $count } soal
race-own-hands = soal dari host
race-with-bots = Bot
race-with-people = Teman atau kelas
race-watch = Aku nonton saja
race-watch-hint = Untuk proyektor, dengan kode dan klasemen langsung
race-hush = Matikan chat
race-hide-last = Sembunyikan nama terbawah
race-use-list = Pakai soal sendiri
race-drop-list = Hapus { race-hands } ini
race-list-about = File teks atau CSV, satu soal per baris, misalnya 3 3 8 8.
race-list-card = Baris { $line }: “{ $word }” bukan kartu. Pakai 1 sampai 13, atau A, J, Q, dan K.
race-list-size = Baris { $line }: soal berisi 3–5 kartu.
race-list-cell = Baris { $line }: sel { $cell } kosong. Isi atau hapus sel itu.
race-list-unsolvable = Baris { $line }: { $hand } tak bisa jadi 24.
race-list-empty = File itu tidak berisi soal.
race-list-too-long = Satu lomba maksimal { $most } soal.
race-awaiting = Menunggu peserta
race-awaiting-start = Menunggu dimulai
race-rule-sprint = Semua dapat soal yang sama dengan urutan sama, makin lama makin sulit, dan mengerjakan dengan kecepatan sendiri. Salah jawab atau melewati soal mengunci papanmu 3 detik. Terbanyak benar menang; kalau seri, yang jawaban terakhirnya lebih dulu. Yang telat dapat sisa waktunya.
race-rule-duel = Semua dapat satu soal sekaligus, dan jawaban benar tercepat merebutnya. Salah jawab mengunci papanmu 3 detik. Lewat semenit, soal hangus. Soal terbanyak menang; kalau seri, yang total waktunya lebih singkat.
refused-hushed = Host mematikan chat.

race-get-ready =
    { $duel ->
        [yes] Bersiaplah. Jawaban benar tercepat merebut tiap soal.
       *[no] Bersiaplah. Pecahkan soal sebanyak mungkin.
    }
race-place = Posisi
race-taken = Direbut
race-next-hand = Beres dalam { $time }. Soal { $number }!
race-duel-hand = Soal { $number } dari { $count }
race-duel-open = Siapa tercepat?
race-duel-taken =
    { $you ->
        [yes] Kamu rebut dalam { $time }
       *[no] Direbut { $name } dalam { $time }
    }
    { $equation }
race-duel-nobody =
    Soal hangus.
    { $plainest }
race-through = Semua soalmu sudah selesai. Yang lain masih berlomba.
race-rejoining = Menyusul lomba…
race-finishing = Selesai! Menunggu jawaban terakhir…
race-line = { $rank }. { $name }: { $solved }
race-on-hand = Soal { $number } · { $time }
race-hidden-name = Peserta
race-room =
    { $unread ->
        [0] Peserta dan chat
       *[other] Peserta dan chat, { $unread } baru
    }
race-room-title = Peserta dan chat
race-join = Ikut lomba
race-leave = Lomba berlanjut tanpamu, dan soal yang sudah kamu jawab tetap dihitung.
pad-locked = Terkunci { $seconds } dtk. { $message }

race-again = Lomba lagi
race-solved-alone = Kamu jawab { race-hands }
race-row-taken = { $time } · { $name }
race-troubles = Soal yang paling bikin pusing
race-row-trouble = Soal { $number }: { $solved }/{ $count } · rata-rata { $time }
race-report = Simpan hasil
race-report-about = File CSV untuk spreadsheet, berisi jawaban dan waktu tiap peserta di tiap soal.
race-stats-most = Rekor soal
race-challenge = Tantang teman
race-no-challenge = Pecahkan satu soal dulu, biar temanmu punya target untuk dikejar.
race-challenge-text =
    Aku memecahkan { race-hands } game 24 di Sprint Wildsum. Bisa lebih cepat?
    { $app ->
        [yes] Tempel ini di Wildsum sebagai undangan: { $link }
       *[no] { $link }
    }
race-challenged = { $name } menjawab { race-hands }
race-challenge-about = Kamu dapat soal yang sama, dan adu cepat dengannya.
race-challenge-damaged = Link tantangan itu terpotong atau berubah. Salin seluruhnya.
race-challenge-newer = Tantangan itu dari Wildsum versi lebih baru.
