//! Proxies that hold every byte for a while. Not every kernel has netem.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream, UdpSocket};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// Passes `listener`'s connections on to `target`, with `delay` in each direction.
pub fn proxy(listener: TcpListener, target: String, delay: Duration) {
    let link = move |client: TcpStream| {
        let server = TcpStream::connect(&target)?;
        carry(client.try_clone()?, server.try_clone()?, delay)?;
        carry(server, client, delay)
    };
    thread::spawn(move || {
        for client in listener.incoming() {
            // A target that a trial has killed is no news.
            if let Err(error) = client.and_then(&link)
                && error.kind() != io::ErrorKind::ConnectionRefused
            {
                eprintln!("the delaying proxy lost a connection: {error}");
            }
        }
    });
}

/// Passes each datagram from one of two machines on to where the other last sent from, after `delay`.
pub fn between_two(socket: UdpSocket, delay: Duration) -> io::Result<()> {
    let (out, (hold, held)) = (socket.try_clone()?, mpsc::channel());
    thread::spawn(move || {
        let (mut buffer, mut others) = (vec![0; 64 * 1024], Vec::<SocketAddr>::new());
        while let Ok((length, from)) = socket.recv_from(&mut buffer) {
            others.retain(|other| other.ip() != from.ip());
            if let Some(&to) = others.first() {
                hold.send((Instant::now() + delay, to, buffer[..length].to_vec()))
                    .ok();
            }
            others.push(from);
        }
    });
    thread::spawn(move || {
        for (due, to, bytes) in held {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            out.send_to(&bytes, to).ok();
        }
    });
    Ok(())
}

fn carry(mut from: TcpStream, mut to: TcpStream, delay: Duration) -> io::Result<()> {
    to.set_nodelay(true)?;
    let (hold, held) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = vec![0; 64 * 1024];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let due = Instant::now() + delay;
            hold.send((due, buffer[..length].to_vec())).ok();
        }
    });
    thread::spawn(move || {
        for (due, bytes) in held {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            if to.write_all(&bytes).is_err() {
                break;
            }
        }
        to.shutdown(Shutdown::Both).ok();
    });
    Ok(())
}
