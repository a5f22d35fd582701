//! An append-only file of checksummed frames: the one thing that a node must not lose.
//!
//! After an eight-byte signature, each frame is the payload's length, the payload's CRC-32, a
//! CRC-32 of those two and the frame's offset, and the payload. Version 2 has the same frames as
//! version 1, and differs in that they may hold what the first release cannot read.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use borsh::{BorshDeserialize, BorshSerialize};

use wildsum_signal::atomic_file;

use crate::error::newer_format;
use crate::files;

/// The first bytes of a file, which give its kind and then its version.
pub type Signature = [u8; 8];
pub const JOURNAL: Signature = *b"wsjrnl\0\x02";
const VERSION_AT: usize = 7;
pub const FIRST_FRAME: u64 = size_of::<Signature>() as u64;
const HEADER: usize = 12;

/// The signature of an earlier version of the same kind of file.
pub fn of_version(mut signature: Signature, version: u8) -> Signature {
    signature[VERSION_AT] = version;
    signature
}

/// Where a frame lies, with enough to know it again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Mark {
    pub offset: u64,
    length: u32,
    checksum: u32,
}

impl Mark {
    pub fn end(self) -> u64 {
        self.offset + HEADER as u64 + u64::from(self.length)
    }

    fn header(self) -> [u8; HEADER] {
        let mut guard = crc32fast::Hasher::new();
        let mut header = [0; HEADER];
        header[..4].copy_from_slice(&self.length.to_le_bytes());
        header[4..8].copy_from_slice(&self.checksum.to_le_bytes());
        guard.update(&header[..8]);
        // With the offset in, a frame quoted inside a payload cannot pass for a real one.
        guard.update(&self.offset.to_le_bytes());
        header[8..].copy_from_slice(&guard.finalize().to_le_bytes());
        header
    }

    fn from_header(offset: u64, header: [u8; HEADER]) -> Option<Self> {
        let (length, checksum) = BorshDeserialize::deserialize(&mut &header[..]).ok()?;
        let mark = Self {
            offset,
            length,
            checksum,
        };
        (length > 0 && mark.header() == header).then_some(mark)
    }
}

pub struct Appender {
    file: File,
    end: u64,
}

impl Appender {
    /// Makes a file with no frames, unless there is a file already.
    pub fn create(path: &Path, signature: Signature) -> io::Result<()> {
        match path.try_exists()? {
            true => Ok(()),
            false => atomic_file::replace(path, &signature),
        }
    }

    /// Goes on from `end`, the end of the last whole frame, and sets aside what follows it.
    pub fn resume(path: &Path, end: u64) -> io::Result<Self> {
        let file = File::options().write(true).open(path)?;
        let length = file.metadata()?.len();
        if length > end {
            set_aside(path, end..length)?;
            file.set_len(end)?;
        }
        // The last process may have died between writing and syncing.
        file.sync_all()?;
        Ok(Self { file, end })
    }

    /// Changes the file's version, and nothing else. One byte is written whole or not at all.
    pub fn raise_to(&mut self, signature: Signature) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(VERSION_AT as u64))?;
        self.file.write_all(&signature[VERSION_AT..])?;
        self.file.sync_data()
    }

    /// Returns once every payload is on the disk. After an error, none of them is in the file.
    pub fn append(&mut self, payloads: &[impl AsRef<[u8]>]) -> io::Result<Vec<Mark>> {
        let (mut bytes, mut marks) = (Vec::new(), Vec::new());
        for payload in payloads.iter().map(AsRef::as_ref) {
            let mark = Mark {
                offset: self.end + bytes.len() as u64,
                length: payload.len().try_into().map_err(io::Error::other)?,
                checksum: crc32fast::hash(payload),
            };
            bytes.extend(mark.header());
            bytes.extend(payload);
            marks.push(mark);
        }
        if let Err(error) = self.write(&bytes) {
            // If this fails too, `resume` cuts it off later.
            let _ = self.file.set_len(self.end);
            return Err(error);
        }
        self.end += bytes.len() as u64;
        Ok(marks)
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(self.end))?;
        self.file.write_all(bytes)?;
        self.file.sync_data()
    }
}

/// Copies bytes that are about to be cut or overwritten to a folder beside the file.
fn set_aside(path: &Path, bytes: Range<u64>) -> io::Result<()> {
    let folder = path.with_file_name(files::CUT);
    std::fs::create_dir_all(&folder)?;
    let names = (1..).map(|number| folder.join(format!("from-{}.{number}", bytes.start)));
    let copy = names
        .into_iter()
        .find(|name| !name.exists())
        .unwrap_or(folder);
    let (mut from, draft) = (File::open(path)?, atomic_file::draft_of(&copy));
    let mut to = File::create(&draft)?;
    from.seek(SeekFrom::Start(bytes.start))?;
    let bytes = io::copy(&mut from.take(bytes.end - bytes.start), &mut to)?;
    to.sync_all()?;
    tracing::warn!(bytes, to = %copy.display(), "set aside what cannot be read of the journal");
    atomic_file::publish(&draft, &copy)
}

/// Writes a journal's first bytes again.
pub fn sign_again(path: &Path, signature: Signature) -> io::Result<()> {
    set_aside(path, 0..FIRST_FRAME)?;
    let mut file = File::options().write(true).open(path)?;
    file.write_all(&signature)?;
    file.sync_all()
}

pub struct Reader {
    file: BufReader<File>,
    /// Where `file` stands, if that is known.
    position: Option<u64>,
    version: u8,
}

impl Reader {
    /// Takes a file whatever its signature.
    pub fn open_unsigned(path: &Path) -> io::Result<Self> {
        let mut reader = Self {
            file: BufReader::new(File::open(path)?),
            position: None,
            version: 0,
        };
        reader.version = reader
            .bytes(VERSION_AT as u64, 1)?
            .map_or(0, |byte| byte[0]);
        Ok(reader)
    }

    /// Takes any version up to that of `signature`.
    pub fn open(path: &Path, signature: Signature) -> io::Result<Self> {
        let mut reader = Self::open_unsigned(path)?;
        let (kind, latest) = (&signature[..VERSION_AT], signature[VERSION_AT]);
        let found = reader.bytes(0, signature.len())?.unwrap_or_default();
        match found.strip_prefix(kind) {
            Some(&[version]) if version > latest => {
                Err(newer_format(version.into(), latest.into()))
            }
            Some(&[version]) if version > 0 => Ok(reader),
            _ => Err(io::Error::new(
                io::ErrorKind::InvalidData,
                "it is not the kind of file expected",
            )),
        }
    }

    pub fn version(&self) -> u8 {
        self.version
    }

    pub fn len(&self) -> io::Result<u64> {
        Ok(self.file.get_ref().metadata()?.len())
    }

    /// The frame at `offset`, if it is whole.
    pub fn frame(&mut self, offset: u64) -> io::Result<Option<(Mark, Vec<u8>)>> {
        // What is buffered may be a torn write that has since been replaced.
        self.position = None;
        let Some(mark) = self.mark(offset)? else {
            return Ok(None);
        };
        Ok(self.payload(mark)?.map(|payload| (mark, payload)))
    }

    pub fn holds(&mut self, mark: Mark) -> bool {
        matches!(self.frame(mark.offset), Ok(Some((found, _))) if found == mark)
    }

    /// The whole frames from `offset` up to the file's present end.
    pub fn frames(mut self, offset: u64) -> io::Result<Frames> {
        self.position = None;
        Ok(Frames {
            limit: self.len()?,
            reader: self,
            end: offset,
            damaged: 0,
        })
    }

    fn mark(&mut self, offset: u64) -> io::Result<Option<Mark>> {
        let header = self
            .bytes(offset, HEADER)?
            .and_then(|bytes| bytes.try_into().ok());
        Ok(header.and_then(|header| Mark::from_header(offset, header)))
    }

    fn payload(&mut self, mark: Mark) -> io::Result<Option<Vec<u8>>> {
        let payload = self.bytes(mark.offset + HEADER as u64, mark.length as usize)?;
        Ok(payload.filter(|payload| crc32fast::hash(payload) == mark.checksum))
    }

    fn bytes(&mut self, offset: u64, count: usize) -> io::Result<Option<Vec<u8>>> {
        match self.position.take() {
            Some(position) => self.file.seek_relative(offset as i64 - position as i64)?,
            None => drop(self.file.seek(SeekFrom::Start(offset))?),
        }
        // A length read from a file is not trusted with an allocation.
        let mut bytes = Vec::with_capacity(count.min(1 << 20));
        (&mut self.file)
            .take(count as u64)
            .read_to_end(&mut bytes)?;
        self.position = Some(offset + bytes.len() as u64);
        Ok((bytes.len() == count).then_some(bytes))
    }
}

/// Steps over damage, so that one bad sector costs only the frames in it.
pub struct Frames {
    reader: Reader,
    limit: u64,
    /// The end of the last whole frame. What follows the very last is a torn write.
    pub end: u64,
    /// How many damaged stretches have been found with a whole frame after them.
    pub damaged: u64,
}

impl Frames {
    pub fn limit(&self) -> u64 {
        self.limit
    }

    pub fn next_frame(&mut self) -> io::Result<Option<(Mark, Vec<u8>)>> {
        let mut offset = self.end;
        while offset < self.limit {
            let Some(mark) = self.reader.mark(offset)? else {
                offset += 1;
                continue;
            };
            if let Some(payload) = self.reader.payload(mark)? {
                if offset > self.end {
                    tracing::warn!(from = self.end, to = offset, "skipping damaged bytes");
                    self.damaged += 1;
                }
                self.end = mark.end();
                return Ok(Some((mark, payload)));
            }
            offset = mark.end();
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAYLOADS: [&[u8]; 3] = [b"first", b"the second", b"3"];

    fn written(path: &Path) -> (Vec<u8>, Vec<Mark>) {
        Appender::create(path, JOURNAL).unwrap();
        let marks = Appender::resume(path, FIRST_FRAME)
            .unwrap()
            .append(&PAYLOADS)
            .unwrap();
        (std::fs::read(path).unwrap(), marks)
    }

    fn scan(path: &Path) -> (Vec<Vec<u8>>, Frames) {
        let mut frames = Reader::open(path, JOURNAL)
            .unwrap()
            .frames(FIRST_FRAME)
            .unwrap();
        let payloads = std::iter::from_fn(|| frames.next_frame().unwrap());
        (payloads.map(|(_, payload)| payload).collect(), frames)
    }

    #[test]
    fn a_write_torn_at_any_byte_loses_only_itself() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("journal");
        let (bytes, marks) = written(&path);
        for cut in FIRST_FRAME..=bytes.len() as u64 {
            std::fs::write(&path, &bytes[..cut as usize]).unwrap();
            let whole = marks.iter().filter(|mark| mark.end() <= cut).count();
            let end = scan(&path).1.end;
            Appender::resume(&path, end)
                .unwrap()
                .append(&[b"next"])
                .unwrap();
            let (payloads, frames) = scan(&path);
            assert_eq!(payloads, [&PAYLOADS[..whole], &[b"next"]].concat());
            assert_eq!(frames.damaged, 0);
            let aside = dir.path().join(format!("cut/from-{end}.1"));
            let kept = std::fs::read(&aside).unwrap_or_default();
            assert_eq!(kept, bytes[end as usize..cut as usize]);
            std::fs::remove_file(aside).ok();
        }
    }

    #[test]
    fn any_changed_byte_costs_only_its_own_frame() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("journal");
        let (bytes, marks) = written(&path);
        for (hit, mark) in marks.iter().enumerate() {
            for at in mark.offset..mark.end() {
                let mut bytes = bytes.clone();
                bytes[at as usize] ^= 0x10;
                std::fs::write(&path, bytes).unwrap();
                let mut expected = PAYLOADS.to_vec();
                expected.remove(hit);
                let (payloads, frames) = scan(&path);
                assert_eq!(payloads, expected);
                assert_eq!(frames.damaged, u64::from(hit < 2));
            }
        }
    }

    #[test]
    fn a_later_version_is_refused_by_name() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("journal");
        std::fs::write(&path, b"wsjrnl\0\x03").unwrap();
        let error = Reader::open(&path, JOURNAL).err().unwrap();
        assert!(error.to_string().contains("version 3"), "{error}");
    }
}
