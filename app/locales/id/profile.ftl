### Halaman milik pemain.

profile-title = Profil
profile-overview = Ringkasan
profile-achievements = Prestasi
profile-achievements-short = Prestasi
profile-history = Riwayat
profile-statistics = Statistik
profile-guest = Tamu, progresnya tidak disimpan
profile-copy-key = Salin kunci pemainmu
profile-key-copied = Kunci pemain disalin.
profile-summary = { games-count } · { $earned } prestasi
profile-transfer = Pindah ke perangkat lain
profile-reached = { $reached } dari { $goal }

calendar-earlier = Bulan sebelumnya
calendar-later = Bulan sesudah
calendar-title = Harian, { $month }
calendar-weekday =
    { $number ->
        [1] Sen
        [2] Sel
        [3] Rab
        [4] Kam
        [5] Jum
        [6] Sab
       *[7] Min
    }
calendar-archive = Ketuk tanggal untuk main soalnya.
calendar-open = { $day }: belum main
calendar-given-up = { $day }: menyerah
calendar-solved = { $day }: terjawab, { points }

transfer-about = Tak ada akun: identitasmu adalah kunci di perangkat ini. Link atau file membawanya ke perangkat lain, beserta progresmu. Ulangi kapan saja, ke arah mana saja, dan hasil main di keduanya disatukan.
transfer-export = Ekspor
transfer-export-title = Ekspor profilmu
transfer-export-about = Rahasiakan file ini. Pemegangnya bisa main sebagai kamu.
transfer-import = Impor
transfer-import-title = Impor profil
transfer-import-about = File milikmu disatukan dengan yang ada di sini. Dengan file pemain lain, kamu jadi pemain itu, dan bisa beralih lagi.
transfer-switch = Beralih lagi
transfer-switch-to = Beralih lagi ke { $name }
transfer-replaced = { $name } · { games-count }
transfer-imported = Kamu sekarang { $name }.
