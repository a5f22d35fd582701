### Kata-kata yang dipakai di banyak layar.

list-empty = tidak ada
list-more = { $most }, { $next }
list-end = { $most } dan { $last }

date-day = { $day } { month-name } { $year }
date-day-of-month = { $day } { month-name }
date-month = { month-name } { $year }
month-name =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] Mei
        [6] Jun
        [7] Jul
        [8] Agu
        [9] Sep
        [10] Okt
        [11] Nov
       *[12] Des
    }
time-with-tenths = { $clock },{ $tenths }

back = Kembali
close = Tutup
cancel = Batal
try-again = Coba lagi
you = Kamu
link-copied = Link disalin.
points = { $count } poin
games-count = { $count } game
difficulty-easy = Mudah
difficulty-normal = Normal
difficulty-hard = Sulit

number-card = Kartu { $value }
labelled-value = { $label }: { $value }
stepper-more = Tambah { CLAUSE($label) }
stepper-fewer = Kurangi { CLAUSE($label) }
seconds-left = Sisa { $seconds } dtk

chat-quote = { $name }: { $words }
seated-elsewhere = Kamu masih duduk di meja lain. Keluar dulu, lalu tekan Gabung di beranda.
achievements-earned = Prestasi: { $titles }.

file-saved = Disimpan di { $place }.
file-path = Lokasi file
file-save = Simpan
file-open = Buka
file-drop = Seret file ke jendela ini, atau ketik lokasinya.
file-exists = Nama file itu sudah ada: pilih nama lain.
file-download = Unduh
file-choose = Pilih file
file-refused = Browser tidak mengizinkannya.
