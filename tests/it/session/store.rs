//! What the session takes for granted of any store.

use std::io::ErrorKind;
use std::time::Duration;

use crate::support::Machine;

#[test]
fn files_are_written_read_moved_and_removed() {
    for machine in Machine::each() {
        let store = machine.store.inner();
        let read = |path, from| store.read(path, from, 99).unwrap();
        assert_eq!((read("games/a/x", 0), store.list("games").unwrap()), (None, vec![]));

        store.write("games/a/x", b"abcd").unwrap();
        store.write_at("games/a/x", 2, b"Z").unwrap();
        assert!(store.write_at("games/a/x", 4, b"!").is_err(), "that would leave a hole");
        store.append("games/a/x", &|held| Ok(vec![held[0]])).unwrap();
        assert_eq!(read("games/a/x", 1).unwrap(), b"bZa");
        assert_eq!(read("games/a/x", 9).unwrap(), b"");
        assert_eq!(store.metadata("games/a/x").unwrap().unwrap().length, 4);
        assert_eq!(store.read("games/a/x", 0, 3).unwrap_err().kind(), ErrorKind::FileTooLarge);

        store.write("games/a.1/x", b"neighbour").unwrap();
        store.write("games/a/y", b"y").unwrap();
        store.rename("games/a/y", "games/a/x").unwrap();
        store.rename("games/a", "deleted/a").unwrap();
        assert!(store.rename("games/a", "deleted/b").is_err());
        assert_eq!(store.list("deleted/a").unwrap(), ["x"]);
        assert_eq!(read("deleted/a/x", 0).unwrap(), b"y");
        for _ in 0..2 {
            store.remove("deleted/a").unwrap();
        }
        assert!(!store.exists("deleted/a") && store.exists("games/a.1"));
        assert_eq!(machine.files("").len(), 1);
    }
}

#[test]
fn a_lock_keeps_others_out_until_it_is_dropped() {
    for machine in Machine::each() {
        let store = machine.store.inner();
        let held = store.lock("games/a/lock", Duration::ZERO).unwrap();
        let refusal = store.lock("games/a/lock", Duration::ZERO).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::WouldBlock);
        drop(held);
        assert!(store.lock("games/a/lock", Duration::ZERO).is_ok());
    }
}
