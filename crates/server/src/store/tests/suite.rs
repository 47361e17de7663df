use futures_util::future::join_all;

use super::{Place, append};
use crate::store::*;

pub async fn a_room_comes_back_as_its_last_snapshot_and_the_journal_since(place: &impl Place) {
    let store = place.open().await;
    let mut at = store.create("A", vec![0], 100).await.unwrap();
    assert_eq!(store.create("A", vec![9], 100).await, Err(StoreError::Taken));
    for record in
        [Record::Entry(vec![1]), Record::Snapshot(vec![2]), Record::Entry(vec![3]), Record::Entry(vec![4])]
    {
        append(&*store, &mut at, record).await;
    }
    let claimed = place.open().await.claim("A").await.unwrap().unwrap();
    assert_eq!((claimed.snapshot, claimed.journal), (vec![2], vec![vec![3], vec![4]]));
    assert_eq!(store.claim("B").await, Ok(None));
}

pub async fn only_the_latest_owner_can_write_and_only_in_sequence(place: &impl Place) {
    let (store, other) = (place.open().await, place.open().await);
    let old = store.create("A", vec![0], 100).await.unwrap();
    let new = other.claim("A").await.unwrap().unwrap().next;
    assert_eq!(store.append(&old, Record::Snapshot(vec![1]), 100).await, Err(StoreError::Fenced));
    assert_eq!(store.delete(&old).await, Err(StoreError::Fenced));
    assert_eq!(other.append(&new, Record::Entry(vec![2]), 100).await, Ok(()));
    assert_eq!(other.append(&new, Record::Entry(vec![3]), 100).await, Err(StoreError::Fenced));
    let claimed = store.claim("A").await.unwrap().unwrap();
    assert_eq!((claimed.snapshot, claimed.journal), (vec![0], vec![vec![2]]));
}

pub async fn of_owners_who_race_each_finds_every_write_that_was_accepted_before(place: &impl Place) {
    place.open().await.create("A", Vec::new(), 100).await.unwrap();
    let own = async |owner: u8| {
        let (store, mut accepted) = (place.open().await, Vec::new());
        for _ in 0..10 {
            let Claimed { next: mut at, journal, .. } = store.claim("A").await.unwrap().unwrap();
            for place in journal.len()..journal.len() + 3 {
                match store.append(&at, Record::Entry(vec![owner]), 100).await {
                    Ok(()) => accepted.push((place, vec![owner])),
                    Err(error) => assert_eq!(error, StoreError::Fenced),
                }
                at.sequence += 1;
            }
        }
        accepted
    };
    let mut accepted = join_all((0..3).map(own)).await.concat();
    accepted.sort();
    let journal = place.open().await.claim("A").await.unwrap().unwrap().journal;
    assert!(journal.len() >= 3);
    assert_eq!(accepted, Vec::from_iter(journal.into_iter().enumerate()));
}

pub async fn records_of_many_megabytes_come_back_whole(place: &impl Place) {
    let body = |length: usize| Vec::from_iter((0..length).map(|place| (place % 251) as u8));
    let (store, snapshot, entries) =
        (place.open().await, body(1_500_000), [body(1 << 20), body(0), body(1_200_001)]);
    let mut at = store.create("A", body(1_100_000), 100).await.unwrap();
    append(&*store, &mut at, Record::Snapshot(snapshot.clone())).await;
    for entry in &entries {
        append(&*store, &mut at, Record::Entry(entry.clone())).await;
    }
    let claimed = store.claim("A").await.unwrap().unwrap();
    assert!(claimed.snapshot == snapshot && claimed.journal == entries);
}

pub async fn a_deleted_room_is_gone_and_its_code_is_free(place: &impl Place) {
    let store = place.open().await;
    let mut at = store.create("A", vec![0], 100).await.unwrap();
    append(&*store, &mut at, Record::Entry(vec![1])).await;
    store.delete(&at).await.unwrap();
    assert_eq!(store.append(&at, Record::Entry(vec![2]), 100).await, Err(StoreError::Fenced));
    assert_eq!(store.claim("A").await, Ok(None));
    store.create("A", vec![3], 100).await.unwrap();
    let claimed = store.claim("A").await.unwrap().unwrap();
    assert_eq!((claimed.snapshot, claimed.journal.len()), (vec![3], 0));
}

pub async fn expiry_spares_rooms_in_use_and_those_set_aside(place: &impl Place) {
    let store = place.open().await;
    let rooms = [("old", 10), ("in use.*", 10), ("damaged", 10), ("new", 30), ("later", 22), ("left", 30)];
    let mut last = None;
    for (room, expires_at) in rooms {
        last = Some(store.create(room, vec![0], expires_at).await.unwrap());
    }
    store.set_aside("damaged", "why").await.unwrap();
    store.delete_expired(20, vec!["in use.*".into()]).await.unwrap();
    store.append(&last.unwrap(), Record::Entry(vec![1]), 21).await.unwrap();
    store.delete_expired(25, vec!["in use.*".into()]).await.unwrap();
    let kept = join_all(rooms.map(async |(room, _)| store.claim(room).await.unwrap().map(|_| room))).await;
    assert_eq!(Vec::from_iter(kept.into_iter().flatten()), ["in use.*", "damaged", "new"]);
}

pub async fn budgets_hold_for_a_room_and_for_all_across_a_restart_until_the_next_day(place: &impl Place) {
    let spend = async |day, room: &str, class, calls| {
        let spending = Spending { day, room: room.into(), class, calls, limits: Limits { room: 2, all: 3 } };
        place.open().await.spend(spending).await.unwrap()
    };
    let mut granted = Vec::new();
    for (room, calls) in [("A", 0), ("A", 1), ("A", 1), ("A", 1), ("A", 0), ("B", 1), ("B", 1)] {
        granted.push(spend(7, room, Class::Premium, calls).await);
    }
    assert_eq!(granted, [true, true, true, false, false, true, false]);
    assert!(spend(7, "A", Class::Standard, 1).await);
    assert!(spend(8, "A", Class::Premium, 1).await);
}

pub async fn spenders_who_race_never_pass_a_budget(place: &impl Place) {
    let spend_ten = async |room: &str| {
        let (store, limits) = (place.open().await, Limits { room: 8, all: 20 });
        let spending = Spending { day: 7, room: room.into(), class: Class::Premium, calls: 1, limits };
        let granted = join_all((0..10).map(|_| store.spend(spending.clone()))).await;
        granted.into_iter().filter(|granted| granted.clone().unwrap()).count()
    };
    let granted = join_all(["A", "B", "C"].map(spend_ten)).await;
    assert!(granted.iter().sum::<usize>() == 20 && granted.iter().all(|&count| count <= 8), "{granted:?}");
}
