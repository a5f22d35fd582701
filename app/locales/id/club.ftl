### Klub pengelola node, klasemen mingguan dan bulanannya, serta laporan ke operator.

club-contact = Kontak: { $contact }

boards-all-time = Semua
boards-week = Minggu
boards-month = Bulan
boards-week-of = { $first } – { $last }
boards-points-won = Poin diraih, { $when }
boards-best-runs = Sesi terbaik, { $when }
boards-nobody-yet =
    { $weekly ->
        [yes] Klasemen minggu ini masih kosong. Ayo rebut posisi pertama.
       *[no] Klasemen bulan ini masih kosong. Ayo rebut posisi pertama.
    }
boards-past-winners = Juara terdahulu

report-title = Laporkan
report-a-name = Laporkan nama
report-choose = Pilih nama yang dilaporkan.
report-this-name = Laporkan nama ini
report-table-of = Laporkan meja { $host }
report-more-about = Info tentang { $name }
report-the-name = Namanya
report-the-table = Mejanya
report-name-about = Laporkan nama “{ $name }” ke operator node ini.
report-table-about = Laporkan meja { $host } ke operator node ini.
report-who-sees = Hanya operator yang tahu pelapornya.
report-reason = Apa masalahnya? (opsional)
report-send = Kirim laporan
report-sending = Mengirim…
report-sent = Terima kasih. Laporanmu diterima operator.
report-done = Selesai
