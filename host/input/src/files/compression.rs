//! Decompresses a stream if its first bytes show that it is gzip, zstd, xz or bzip2.

use std::io::{self, BufReader, Cursor, Read};

use liblzma::read::XzDecoder;

/// Twice the memory that is needed to decompress the output of `xz -9`.
const XZ_MEMORY: u64 = 130 << 20;

type Peeked<R> = io::Chain<Cursor<Vec<u8>>, R>;

/// The first `bytes` of a stream, and the whole stream.
pub fn peek<R: Read>(mut source: R, bytes: usize) -> io::Result<(Vec<u8>, Peeked<R>)> {
    let mut head = Vec::new();
    source.by_ref().take(bytes as u64).read_to_end(&mut head)?;
    Ok((head.clone(), Cursor::new(head).chain(source)))
}

/// This is an enum and not a `Box<dyn Read>`, so that it is `Send` if its source is.
pub enum Decompressor<R: Read> {
    Plain(R),
    Gzip(Box<flate2::read::MultiGzDecoder<R>>),
    Zstd(zstd::Decoder<'static, BufReader<R>>),
    Xz(Box<XzDecoder<R>>),
    Bzip2(bzip2::read::MultiBzDecoder<R>),
}

impl<R: Read> Decompressor<Peeked<R>> {
    pub fn new(source: R) -> io::Result<Self> {
        let (magic, source) = peek(source, 6)?;
        Ok(match &magic[..] {
            [0x1f, 0x8b, ..] => Self::Gzip(Box::new(flate2::read::MultiGzDecoder::new(source))),
            // pzstd starts with a frame that must be skipped.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
                Self::Zstd(zstd::Decoder::new(source)?)
            }
            b"\xfd7zXZ\0" => {
                use liblzma::stream::{CONCATENATED, Stream};
                let stream = Stream::new_stream_decoder(XZ_MEMORY, CONCATENATED)?;
                Self::Xz(Box::new(XzDecoder::new_stream(source, stream)))
            }
            [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A'] => {
                Self::Bzip2(bzip2::read::MultiBzDecoder::new(source))
            }
            _ => Self::Plain(source),
        })
    }
}

impl<R: Read> Read for Decompressor<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let unpacked = match self {
            Self::Plain(source) => return source.read(buffer),
            Self::Gzip(source) => source.read(buffer),
            Self::Zstd(source) => source.read(buffer),
            Self::Xz(source) => source.read(buffer),
            Self::Bzip2(source) => source.read(buffer),
        };
        unpacked.map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted | io::ErrorKind::FileTooLarge => error,
            _ => io::Error::other(format!("it is cut off or damaged ({error}): copy it again")),
        })
    }
}
