//! Windows gives a windowed program no console, so `--help` and errors would go nowhere.

pub struct Console {
    /// Whether anyone reads standard error.
    present: bool,
}

impl Console {
    /// Takes the console of the terminal that started the program, if one did.
    pub fn attach() -> Self {
        Self {
            present: system::attach(),
        }
    }

    /// Shows in a message box what a double click would otherwise lose.
    pub fn show_if_missing(&self, message: &str) {
        if !self.present {
            system::message_box(message);
        }
    }
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "std has neither call")]
mod system {
    use std::os::windows::io::AsRawHandle;
    use std::{io, ptr};

    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_OK, MessageBoxW};
    use windows_sys::w;

    pub fn attach() -> bool {
        // SAFETY: it takes no pointer, and changes nothing if it fails.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
        !io::stderr().as_raw_handle().is_null()
    }

    pub fn message_box(message: &str) {
        let text = Vec::from_iter(message.encode_utf16().chain([0]));
        // SAFETY: both strings end in a zero and outlive the call, and a box needs no owner.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Wildsum"), MB_OK) };
    }
}

#[cfg(not(windows))]
mod system {
    pub fn attach() -> bool {
        true
    }

    pub fn message_box(_: &str) {}
}
