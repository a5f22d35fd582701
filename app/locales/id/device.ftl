### Jendela atau browser tempat game berjalan.

device-title = Wildsum
device-title-with-news = ● { $news } – Wildsum
device-share-link = Bagikan link

attention-turn = Giliranmu
attention-starting = Game segera dimulai
attention-sat-down = { $name } bergabung
attention-notify = Notifikasi
attention-notify-hint = Saat giliranmu tiba atau teman bergabung, selagi kamu di tab atau aplikasi lain
attention-notify-refused = Browser ini memblokir notifikasi Wildsum. Izinkan lewat pengaturannya untuk situs ini.

install-title = Pernah main di Safari?
install-how = Di aplikasi ini kamu mulai sebagai pemain baru, karena iPhone memisahkannya dari Safari. Untuk membawa nama, streak, dan ratingmu, buka profilmu di Safari, pilih “{ transfer-offer }”, lalu salin. Setelah itu pilih “{ transfer-paste }” di profil di sini.
install-open-profile = Buka profilku
install-dismiss = Aku pemain baru
