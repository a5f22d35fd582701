### Halaman di sekitar game dalam browser.

page-loading = Memuat
page-reload = Muat lagi
page-no-download = Game gagal dimuat. Cek koneksimu, dan pastikan browsermu versi terbaru.
page-no-webgl = Wildsum memakai WebGL, yang tidak ada atau dimatikan di browser ini. Nyalakan akselerasi hardware di pengaturannya, atau coba browser lain.
page-no-wasm = Wildsum butuh WebAssembly, yang tidak ada atau dimatikan di browser ini.
page-crashed = Wildsum kena bug dan berhenti. Muat lagi untuk kembali ke game.
page-paused = Browser menjeda grafis game. Muat lagi untuk melanjutkan.
page-no-language = Bahasa itu gagal dimuat. Cek koneksimu.
