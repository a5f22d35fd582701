### Main 24 sendirian, dan papan hitung untuk semua mode.

pad-plus = Tambah
pad-minus = Kurang
pad-times = Kali
pad-divide = Bagi
pad-equation = Hitungan
pad-type = Atau ketik
pad-submit = Kirim
pad-undo = Undo
pad-clear = Hapus
pad-hint = Bocoran
pad-skip = Lewati
pad-enter-skips = Enter untuk melewati.
pad-enter-hints = Tekan Enter untuk bocoran.
pad-all-used = Semua kartu terpakai.
pad-card-first = Pilih kartu dulu.

hint-question = Mau bocoran?
hint-price = Dengan bocoran, game ini jadi latihan. Tidak mencetak rekor, dan tidak masuk statistikmu.
hint-take = Lihat bocoran
hint-unsolvable = Kartu ini tak bisa jadi 24: lewati saja.
hint-last-step = Incar { $last }.
hint-both-steps = Mulai dari { $first }, lalu incar { $last }.
hint-answer = Contohnya { $equation }.

lesson-title = Cara membuat 24
lesson-skip = Lewati
lesson-skip-label = Lewati contoh
lesson-start =
    Buat 24, tiap kartu dipakai sekali.
    Ketuk dulu angka 7.
lesson-first-operator = Lalu ketuk −.
lesson-first-card = Ketuk 5 untuk menghitung 7 − 5.
lesson-second-operator = Dua kartu tadi jadi 2. Ketuk ×.
lesson-second-card = Ketuk 4.
lesson-third-operator = Hasilnya 8, dan sisa satu kartu. Ketuk ×.
lesson-third-card = Ketuk 3, jadi 8 × 3.
lesson-made-card = Ketuk kartu hasil tadi.
lesson-astray = Cari caramu sendiri, atau tekan Undo untuk ikut contoh.
lesson-typing = Bisa juga diketik. Coba (7-5)*4*3, lalu tekan Enter.
lesson-more = Boleh lewat pecahan atau angka negatif. Dengan keyboard, langsung ketik saja; S lalu Enter melewati soal.
lesson-play = Main
lesson-scored = Begitu saja, dan kamu dapat { points }. Tiap + atau − bernilai 1, × bernilai 2, ÷ bernilai 3. Ada bonus untuk memakai semua kartu, dan untuk dua × atau dua ÷.

solo-classic = Habiskan satu dek dan kejar skor tertinggi. Ada soal yang tanpa solusi.
solo-level = Pecahkan sepuluh soal secepatnya. Salah jawab atau melewati soal menambah 10 detik.
solo-challenge = Waktumu lima menit. Tiap jawaban benar menambah semenit, dan soal makin sulit.
solo-hand = Kartu
solo-ranked = Ranked
solo-ranked-hint = Masuk klasemen node. Tanpa bocoran.
solo-hints = Ada bocoran. Sesi yang memakainya tidak mencetak rekor.
solo-start = Mulai
solo-record = Rekormu
solo-example = Lihat contoh
solo-asking = Meminta sesi ranked ke node…
solo-unranked = Main non-ranked
solo-not-ranked = Sesi ini bukan ranked: { CLAUSE($cause) }.
solo-cards-up-to = Kartu 1 sampai { $highest }
solo-four-cards = 4 kartu
solo-five-cards = 5 kartu

run-points = Poin
run-hand = Soal
run-skips = Dilewati
run-puzzle = Soal
run-time = Waktu
run-penalties = Penalti
run-time-left = Sisa waktu
run-stage = Tahap
run-finish = Akhiri
run-give-up-question = Menyerah saja?
run-give-up = Menyerah
run-give-up-practice = Ini latihan, jadi tidak dihitung. Sesi tak bisa dilanjutkan lagi.
run-give-up-classic = Ini dihitung sebagai game yang ditinggal, dan tak bisa dilanjutkan.
run-give-up-streak = Ini dihitung sebagai game yang ditinggal, memutus streak-mu, dan tak bisa dilanjutkan.
run-paused = Waktu dihentikan.
run-not-paused = Ini sesi ranked, jadi waktunya terus berjalan.
run-to-go = Benar! { $left } soal lagi.
run-nudge = { $sign }{ $seconds } dtk

run-played-out = Dek sudah habis
run-all-solved = 10 soal beres
run-time-up = Waktu habis
run-finished-early = Selesai duluan
run-cleared = Semua soal kamu pecahkan
run-difficulty = Kesulitan
run-solved = Terjawab
run-no-record = Pakai bocoran, jadi bukan rekor.
run-first-record = Rekor pertamamu.
run-handing-in = Mengirim hasil…
run-leaderboard = Klasemen
run-options = Opsi
run-again = Main lagi
run-hands = Soal-soalmu
run-standing = Kamu peringkat { $rank } dari { $total } di klasemen.
run-new-record = Rekor baru! Yang lama { $old }.
run-old-record = Rekormu { $old }.
run-standing-timed = { run-standing } Node mencatat waktu { $time }.
run-not-placed = Sesi ini tidak masuk klasemen: { CLAUSE($cause) }.

daily-title = 24 Harian · { $date }
daily-status-solved = Terjawab · streak { $streak } hari
daily-status-streak = Jaga streak { $streak } harimu
daily-status-new = Soal hari ini, sama untuk semua
daily-how = Buat 24 dengan semua kartu. Bebas mencoba, jawaban benar pertama yang dihitung.
daily-submit = Hasilnya 24. Kirim, atau undo dan cari poin lebih tinggi.
daily-queued = Jawabanmu disimpan, dan masuk klasemen begitu node terjangkau.
daily-solved = Terjawab
daily-best = Skor maksimal
daily-streak = Streak hari
daily-next = Soal baru
daily-now = Siap
daily-unbeatable = Ini skor tertinggi.
daily-play-today = Main soal hari ini
daily-solutions-about = Semua ditulis dalam bentuk dengan skor tertinggi.
daily-not-placed = Jawabanmu tidak masuk klasemen: { CLAUSE($cause) }.
daily-solutions = { $count } solusi untuk { $hand }
daily-share-text =
    Wildsum 24 Harian · { $date }
    { $squares } { $best ->
        [yes] Skor maksimal!
       *[no] Terjawab
    }
daily-share-streak = 🔥 Streak { $streak } hari
daily-status-given-up = Besok ada soal baru
daily-how-late = Buat 24 dengan semua kartu. Soal lama tak dihitung untuk streak atau klasemen.
daily-archive = Soal lama
daily-given-up = Kamu menyerah di sini.
daily-give-up-question = Menyerah?
daily-give-up-price =
    { $late ->
        [yes] Kamu akan melihat solusinya, dan tak bisa menjawab soal ini lagi.
       *[no] Kamu akan melihat solusinya, dan tak bisa menjawab soal ini lagi. Streak-mu putus.
    }
daily-show-solutions = Lihat solusi

answer-empty = Jawabannya kosong.
answer-too-long = Hitungan itu terlalu panjang.
answer-too-deep = Kurungnya terlalu berlapis.
answer-character = '{ $character }' tak bisa dipakai: gunakan kartu, + − × ÷, dan kurung.
answer-not-held = Tidak ada kartu { $number } di soal ini.
answer-overused = Kartu { $card } terlalu sering dipakai.
answer-joined = Kartu tak boleh dijejer menjadi angka { $number }.
answer-sign = Angka tak boleh diawali tanda + atau −.
answer-missing-operator = Kurang tanda hitung di antara dua kartu.
answer-missing-card = Kurang kartu di sebelah { $sign }.
answer-unclosed = Ada kurung belum ditutup.
answer-unopened = Ada kurung tutup tanpa kurung buka.
answer-after-equals = Setelah tanda sama dengan harus bernilai 24.
answer-no-operator = Itu bukan hitungan. Hubungkan kartu dengan + − × ÷.
answer-division-by-zero = Tak bisa dibagi nol.
answer-unused = { $cards } belum dipakai.
answer-makes = Hasilnya { $value }.
run-over = Sesi sudah selesai.
run-backwards = Waktu berjalan mundur.
run-cannot-finish = Tantangan hanya bisa diakhiri setelah tahap 3, dengan sisa di atas 30 dtk.
