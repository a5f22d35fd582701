### Latihan 24, dan trik di balik solusinya.

training-name = Latihan
training-title = Latihan 24
training-pitch = Soal sesuai levelmu
training-status = Ratingmu { $rating }
training-status-due = { $count } soal perlu diulang
training-rule = Tanpa akhir dan tanpa batas waktu. Soal mengikuti ratingmu, yang naik tiap kamu berhasil, dan turun kalau pakai bocoran atau menyerah. Soal yang gagal muncul lagi besoknya, lalu seminggu kemudian, begitu juga yang kamu lewati di Level, Tantangan, atau lomba. Melatih satu trik tidak mengubah rating.
training-how = Buat 24 dengan semua kartu. Bebas mencoba, tapi bocoran dihitung gagal.
training-returns = Kamu pernah gagal di soal ini. Coba lagi.
training-solved = Benar! { $plainest }
training-rating = Rating
training-change = Soal tadi
training-in-a-row = Beruntun
training-idea = Triknya: { $idea }
training-will-return = Soal ini muncul lagi besok.
training-next = Soal baru
training-practice = Latih: { $idea }
training-progress = Progresmu
training-due = Soal ulang
training-no-chart = Grafik ratingmu muncul di sini mulai soal kedua.
training-chart = Rating Latihanmu berubah dari { $first } ke { $last } dalam { $count } soal.
training-ideas = Trik
training-missed =
    { $count ->
        [0] Belum ketemu
       *[other] Gagal { $missed } dari { $count }
    }
training-practise = Latih
training-practise-idea = Latih { $idea }
training-sent = { $count } soal yang gagal muncul lagi di Latihan mulai besok.
pad-give-up = Menyerah

idea-three-eights = 3 × 8
idea-three-eights-advice = Buat 3 dari sebagian kartu, dan 8 dari sisanya.
idea-four-sixes = 4 × 6
idea-four-sixes-advice = Buat 4 dari sebagian kartu, dan 6 dari sisanya.
idea-two-twelves = 2 × 12
idea-two-twelves-advice = Buat 2 dari sebagian kartu, dan 12 dari sisanya.
idea-sum = jumlah
idea-sum-advice = Dekati 24 dengan penjumlahan atau perkalian kecil, lalu genapi sisanya.
idea-difference = kali lalu kurangi
idea-difference-advice = Kalikan sampai sedikit di atas 24, lalu kurangi selisihnya.
idea-quotient = pembagian
idea-quotient-advice = Buat kelipatan 24, misalnya 48 atau 72, lalu bagi.
idea-fraction = pecahan
idea-fraction-advice = Tambah atau kurangi pecahan, lalu kalikan atau bagi dengan hasilnya.
idea-none = Tanpa solusi
idea-plainest = Termudah: { $equation } · Trik: { $idea }
idea-row-solved = { $time } · { $equation }
idea-row-missed =
    { $skipped ->
        [yes] { $time } · Dilewati
       *[no] { $time } · Tak terjawab
    }
idea-news =
    { $solved ->
        [yes] Benar!
       *[no] Kamu melewati { $hand }.
    }
    { $plainest }
